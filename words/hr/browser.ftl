# What the renderer tells a teacher in the workshop.

browser-place = Gdje: { $place }
browser-failed = Lekcija se ne može izračunati s tim pravilima. Možda su prezahtjevna za preglednik.
browser-false = S tim bi pravilima lekcija tvrdila nešto što nije istina. Broj netočnih tvrdnji: { $count }
browser-other-rules = Odaberite druga pravila ili lekciju koja prati svako pravilo.
browser-pupil = To se dogodilo na listiću učenika broj { $number }.
browser-no-exercises = Ova lekcija nema zadataka za radni listić. Odaberite drugu lekciju ili dodajte zadatak pod „Tekst”.
browser-outdated = Broj tekstova koji su promijenjeni na drugom jeziku, pa su na ovome zastarjeli: { $count }. Označeni su pod „Tekst”.

browser-value-unknown = Jedna izračunata vrijednost iz ovog teksta nije poznata na tom mjestu u lekciji.
browser-value-unknown-help = Izbrišite je i odaberite neku od ponuđenih.
browser-value-misplaced = Nešto se u ovom tekstu čita kao kôd ili izračunata vrijednost stoji ondje gdje se ne može prikazati.
browser-value-misplaced-help = Uklonite znak ` i riječi u vitičastim zagradama, a vrijednosti umećite gumbima ispod teksta.
browser-too-long = Tekst smije imati najviše { $limit } znakova. Podijelite ga na odlomke.
browser-too-many = Lekciji se može dodati najviše { $limit } odlomaka.
browser-text-gone = Tog teksta više nema u lekciji. Ponovno učitajte stranicu.
browser-text-lost = Tečaj se promijenio i u njemu više nema odlomka koji ste ovako preinačili. Ako vam tekst treba, dodajte ga ponovno:
browser-text-moved = Tečaj se promijenio, pa ovaj vaš tekst sada stoji na kraju lekcije:

browser-no-notebook = Među odabranim datotekama nema lekcije.
browser-no-notebook-help = Odaberite preuzetu datoteku .zip ili obje datoteke iz nje: onu s nastavkom .ipynb i tefter.toml.
browser-no-settings = Među datotekama nije bilo datoteke tefter.toml, pa lekcija ima izvorna pravila.
browser-not-opened = Promjena ima i u datoteci { $name }. Da biste je otvorili, odaberite samo nju i tefter.toml.
browser-bad-archive = Arhiva je oštećena, zaštićena lozinkom ili sadrži više od { $limit } MB.
browser-bad-archive-help = Raspakirajte je pa odaberite lekciju (.ipynb) i tefter.toml.
browser-stranger = Ta bilježnica nije nijedna od lekcija ove radionice: njezin se kôd razlikuje od koda svake od njih.
browser-code-differs = Kôd te bilježnice razlikuje se od koda lekcije u ovoj radionici.
browser-code-differs-help = Radionica izvodi samo kôd s kojim je izrađena. Otvorite bilježnicu u radionici iz koje potječe ili je izgradite Tefterom.
browser-value-differs = U jednom je tekstu te bilježnice kôd koji lekcija u ovoj radionici na tom mjestu ne računa.
