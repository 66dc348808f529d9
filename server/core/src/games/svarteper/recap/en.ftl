### Svarteper’s highlights in English.

svarteper-losing-run = { $player } was left with Svarteper { $count } deals in a row.
svarteper-escapes = { $player } dodged Svarteper { $count } deals in a row.
