openapi.json:
  # It takes no key and no input, so a client can do nothing wrong.
  operation-4xx-response:
    - "#/paths/~1health/get/responses"
  # It is an event of the live stream, which OpenAPI 3.1 can name only in an extension.
  no-unused-components:
    - "#/components/schemas/LiveMessage"
