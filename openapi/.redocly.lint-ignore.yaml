openapi.json:
  # It takes no key and no input, so a client can do nothing wrong.
  operation-4xx-response:
    - "#/paths/~1health/get/responses"
  # It is the data of an event in the live stream, which OpenAPI 3.1 has no place for.
  no-unused-components:
    - "#/components/schemas/GameDeleted"
