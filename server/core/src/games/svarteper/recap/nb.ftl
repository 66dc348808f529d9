### Svarteper’s highlights in Norwegian bokmål. Model-written.

svarteper-losing-run = { $player } ble Svarteper { $count } runder på rad.
svarteper-escapes = { $player } slapp unna Svarteper { $count } runder på rad.
