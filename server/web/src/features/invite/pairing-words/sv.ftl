tv-other-table = Visa ett annat bord på den här tv:n
pairing-title = Visa partiet på den här skärmen
pairing-hint = Ta en telefon vid bordet, tryck på ”{ $menu }” och sedan ”{ $television }”, och skriv in koden.
pairing-away = Servern går inte att nå. En kod visas så fort den är tillbaka.
