tv-other-table = Vis et annet bord på denne TV-en
pairing-title = Vis spillet på denne skjermen
pairing-hint = Ta en telefon ved bordet, trykk på «{ $menu }» og så «{ $television }», og skriv inn koden.
pairing-away = Får ikke kontakt med serveren. En kode vises så snart den er tilbake.
