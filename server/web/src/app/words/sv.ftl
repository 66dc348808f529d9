offline = Ingen kontakt. Spela vidare: allt väntar i telefonen.
reconnecting = Ingen kontakt. Försöker igen …
older-game = Ett tidigare parti. Tillbaka till ditt
offline-no-reload = Ingen kontakt. Spela vidare, men ladda inte om sidan.
unsaved = Inte sparat: telefonens lagring är full eller avstängd. Tryck för att spara en fil.
storage-off = Telefonens lagring är full eller avstängd. Inget finns kvar när sidan stängs.
waiting-elsewhere = { $n ->
        [one] { $n } notering till väntar i telefonen. Visa
       *[other] { $n } noteringar till väntar i telefonen. Visa
    }
undecided = Noteringar i parti { $number } väntar på ert beslut. Visa
several-games = Flera partier pågår. Välj ditt
game-is-on = Gå till partiet som pågår: { $players }
other-game = Ett annat parti än ditt. Tillbaka till ditt
