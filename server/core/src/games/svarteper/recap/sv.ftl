### Svarteper’s highlights in Swedish. Model-written.

svarteper-losing-run = { $player } blev Svarte Petter { $count } givar i rad.
svarteper-escapes = { $player } slapp Svarte Petter { $count } givar i rad.
