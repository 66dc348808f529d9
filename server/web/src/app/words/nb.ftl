offline = Ingen kontakt. Spill videre: alt venter på telefonen.
reconnecting = Ingen kontakt. Prøver igjen …
older-game = Et tidligere spill. Tilbake til ditt
offline-no-reload = Ingen kontakt. Spill videre, men ikke last siden på nytt.
unsaved = Ikke lagret: telefonens lagring er full eller slått av. Trykk for å lagre en fil.
storage-off = Telefonens lagring er full eller slått av. Ingenting blir igjen når siden lukkes.
waiting-elsewhere = { $n ->
        [one] { $n } registrering til venter på telefonen. Vis
       *[other] { $n } registreringer til venter på telefonen. Vis
    }
undecided = Registreringer i spill { $number } venter på at dere velger. Vis
several-games = Flere spill pågår. Velg ditt
game-is-on = Gå til spillet som pågår: { $players }
other-game = Et annet spill enn ditt. Tilbake til ditt
