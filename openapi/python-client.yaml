# Without this, openapi-python-client warns of the spreadsheets, and its `add_games` takes only an export.
content_type_overrides:
  text/csv: application/octet-stream
  text/tab-separated-values: application/octet-stream
