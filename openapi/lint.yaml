# For Redocly. Under its usual name, openapi-typescript would apply it too, without the list of exceptions.
extends:
  - recommended-strict
rules:
  no-invalid-media-type-examples: error
  no-invalid-parameter-examples: error
  # The package states no licence.
  info-license: off
