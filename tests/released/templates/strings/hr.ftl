language_name = Hrvatski
language = Jezik
course = Lekcije
notebooks = Bilježnice
skip = Prijeđi na tekst
contents = Sadržaj
views = Stranice ove lekcije
neighbours = Druge lekcije
previous = Prethodno
next = Sljedeće
dark = Tamne boje
print = Ispiši

lesson = Lekcija
worksheet = Radni listić
teacher = Za nastavnike
answers = Rješenja
for_pupils = Za učenike

code = Kôd
all_code = Prikaži sav kôd
output = Rezultat
more = Više
picture = Slika
output_not_shown = Ovaj se rezultat može vidjeti samo u bilježnici.
figure_number = Slika { $number }.
table_number = Tablica { $number }.
teacher_figure_number = Slika N{ $number }.
teacher_table_number = Tablica N{ $number }.

exercise_number = Zadatak { $number }.
solution = Rješenje
teacher_note = Napomena za nastavnika
pupil_name = Ime i prezime
pupil_class = Razred
date = Datum

projector = Projektor
step_back = Natrag
step_on = Dalje
reveal = Prikaži rješenje
leave = Zatvori

errata = Ispravci
errata_intro = Tvrdnje iz izvora provjerili smo računom. Ove su se pokazale netočnima ili točnima samo uz jedno tumačenje.
verdict_fails = Ne vrijedi
verdict_depends = Ovisi o tumačenju
checked_in = Pogledajte provjeru
