// The API's types, by the names that the page's JSDoc uses. `run` generates them from the OpenAPI description.

type Schemas = import("./node_modules/.cache/api.d.ts").components["schemas"];

type Access = Schemas["Access"];
type AllTime = Schemas["AllTime"];
type Call = Schemas["Call"];
type ExportedGame = Schemas["ExportedGame"];
type ExportedRequest = Schemas["ExportedRequest"];
type Game = Schemas["Game"];
type GameList = Schemas["GameList"];
type GameSummary = Schemas["GameSummary"];
type HouseRule = Schemas["HouseRule"];
type Kind = Schemas["Kind"];
type KindDescription = Schemas["KindDescription"];
type KindList = Schemas["KindList"];
type KometState = Schemas["KometState"];
type Link = Schemas["Link"];
type Links = Schemas["Links"];
type NewGame = Schemas["NewGame"];
type PairCheck = Schemas["PairCheck"];
type Problem = Schemas["Problem"];
type RequestPage = Schemas["RequestPage"];
type Rules = Schemas["Rules"];
type RunningGames = Schemas["RunningGames"];
type Sheet = Schemas["Sheet"];
type SheetRow = Schemas["SheetRow"];
type Standing = Schemas["Standing"];
type Standings = Schemas["StandingList"];
type SvarteperState = Schemas["SvarteperState"];
type Table = Schemas["Table"];
type TableName = Schemas["TableName"];
type TableWithKeys = Schemas["TableWithKeys"];
type Update = Schemas["Update"];
type GameEvent = Schemas["Event"];
type AddedGames = Schemas["AddedGames"];
type GameChange = Schemas["GameChange"];
type KindRecord = Schemas["KindRecord"];
type PlayerRecord = Schemas["PlayerRecord"];
type Settlement = Schemas["Settlement"];
/** An event, or a line of text that the referee reads into events. */
type Entered = GameEvent | { type: "line"; text: string; forms?: Schemas["Forms"] };
