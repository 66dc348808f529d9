// The parts of the page, found as a screen reader finds them. A test id marks what means nothing to one.

/** Exactly one of these: a part's name in each language that a test looks for it in. */
const oneOf = (...names) => new RegExp(`^(${names.join("|")})$`);

/** The rows under a table's heads. */
export const bodyRows = (table) => table.locator("tbody").getByRole("row");
export const buttons = (within, options) => within.getByRole("button", options);
export const pressed = (within) => buttons(within, { pressed: true });
export const names = (within) => within.getByTestId("name");
/** What the referee says, if that is a `refusal`, or a `yes`. */
export const inTone = (said, tone) => said.and(said.page().locator(`[data-tone=${tone}]`));
export const anyOf = (...all) => all.reduce((one, other) => one.or(other));

/** A phone has each of these as a property, for its current tab. */
export function locators(page) {
  const named =
    (role) =>
    (...names) =>
      page.getByRole(role, { name: oneOf(...names) });
  const [region, group, list, status] = ["region", "group", "list", "status"].map(named);
  const marked = (id) => page.getByTestId(id);

  const [main, header, tabs] = ["main", "banner", "navigation"].map((role) => page.getByRole(role));
  const balances = marked("scores").getByRole("listitem");
  const standings = anyOf(...[named("table"), list, region].map((part) => part("Standings", "Ställning", "Stilling")));
  const star = group("The star", "Stjärnan", "Stjernen");
  const deck = group("The deck", "Kortleken", "Kortstokken");
  const hands = page.getByRole("group").filter({ has: named("button")("Out", "Ute") });
  const stakesTaken = buttons(group("Stakes taken", "Tagna insatser", "Innsatser som er tatt"));
  const seats = buttons(group("Players", "Spelare", "Spillere"));
  const boxes = buttons(group("Points", "Poäng", "Poeng"));
  const sheet = named("table")("The sheet", "Protokoll");
  const sheetRows = bodyRows(sheet);
  const games = region("Games").getByRole("listitem");
  const tables = list("Your tables");
  const records = page.getByRole("region").or(page.getByRole("group")).getByRole("table");

  return {
    // The frame
    body: page.locator("body"),
    /** The page, once the phone has the referee and the game. */
    refereedPage: page.locator("[data-refereed]"),
    main,
    tabs,
    dialog: page.getByRole("dialog"),
    heading: page.getByRole("heading", { level: 1 }),
    subheadings: page.getByRole("heading", { level: 2 }),
    panel: (name) => page.getByRole("region", { name, exact: true }),
    alerts: main.getByRole("alert"),
    connection: header.getByRole("status"),
    bannerButtons: header.locator("> button"),
    undo: buttons(main, { name: /^(Undo|Ångra|Angre)/ }),
    redo: buttons(main, { name: /^(Redo|Gör om|Gjør om)/ }),
    waiting: marked("waiting"),
    dock: marked("dock"),
    watch: marked("watch"),

    // What the referee says
    calls: status("The referee’s calls", "Det domaren säger", "Det dommeren sier"),
    verdict: status("The referee’s verdict", "Domarens besked", "Dommerens svar"),
    result: region("Result", "Resultat"),
    understood: region("Understood as", "Tolkat som", "Tolket som"),
    winners: marked("winners"),
    highlights: marked("highlight"),

    // Players and scores
    balances,
    balanceFigures: balances.locator("b"),
    leaders: names(balances.filter({ has: named("img")("in the lead") })),
    dealer: marked("dealer"),
    standings,
    scores: standings.getByRole("cell").and(page.locator(":last-child")).or(marked("score")),
    seats,
    nextSeat: seats.and(page.locator("[aria-current=true]")),
    seating: list("Players"),
    knownNames: buttons(group("Earlier names")),

    // Komet
    star,
    starCards: buttons(star).filter({ has: page.getByRole("img") }),
    closedStarCards: star.locator("[data-closed]"),
    comet: buttons(star, { name: "Komet!" }),
    takers: marked("taker"),
    chips: marked("chips"),
    earlier: marked("earlier"),
    stakes: marked("stake"),
    cards: buttons(deck),
    playedCards: buttons(deck).filter({ has: marked("played-by") }),
    playedBy: deck.getByTestId("played-by"),
    playersMarks: deck.locator("[data-initial]"),
    dueCard: group("next card").getByRole("img"),
    hands,
    gains: hands.getByTestId("gain"),
    stakesTaken,
    stakeTakers: stakesTaken.locator("> :last-child"),
    handSizes: region("Cards in hand").getByRole("status"),

    // Points
    scoring: marked("scoring"),
    keypad: group("Keypad", "Knappsats", "Talltastatur"),
    boxes,
    boxFigures: boxes.locator("b"),

    // The sheet and the rules
    sheet,
    sheetRows,
    /** Their names tell each row, with its dealer and its marks. */
    sheetButtons: buttons(sheet),
    struckDeals: sheetRows.filter({ has: buttons(page, { name: /^Crossed out/ }) }),
    totals: sheet.locator("tfoot").getByRole("cell"),
    moves: marked("move"),
    laterDealers: marked("later-dealers"),
    chart: page.getByRole("img", { name: /^(The scores, deal by deal|Chips over time)/ }),
    facts: region("In this game").getByRole("definition"),
    lesson: page.getByRole("article"),
    lessonTitle: page.getByRole("article").getByRole("heading", { level: 2 }),

    // Games, tables and seasons
    games,
    gameRemarks: games.getByTestId("remark"),
    gameTitles: games.getByTestId("game-title"),
    /** On the Season tab. */
    regulars: names(region("Players")),
    tables,
    tableButtons: tables.getByRole("listitem").locator("> button:first-child"),
    records,
    debts: list("Settle up", "Gör upp", "Gjør opp").getByRole("listitem"),
    notices: list("Before you pay"),
    ticks: list("Payments").getByRole("checkbox"),
    summary: marked("summary"),
    total: marked("total"),
    tiles: page.getByRole("region", { name: /^\d+\. / }),
    playLink: page.getByRole("textbox", { name: "Play link" }),
    filePicker: page.getByLabel("Open a file"),
    qrCodes: page.getByRole("img", { name: "as a QR code" }),
  };
}
