offline = No connection. Play on: entries wait on this phone.
reconnecting = No connection. Trying again…
older-game = An earlier game. Back to your game
offline-no-reload = No connection. Play on, but do not reload the page.
unsaved = Not saved: this phone’s storage is full or off. Tap to save a file.
storage-off = This phone’s storage is full or off. Nothing will be kept once the page is closed.
waiting-elsewhere = { $n ->
        [one] { $n } more entry waits on this phone. Show
       *[other] { $n } more entries wait on this phone. Show
    }
undecided = Entries in game { $number } wait for your decision. Show
several-games = Several games are on. Choose yours
game-is-on = Go to the game that is on: { $players }
other-game = Another game than yours. Back to your game
