## Parts of every message
place-cell = { $number }. ćelija
place-line = { $number }. redak
label-error = pogreška
label-warning = upozorenje
label-help = savjet
did-you-mean = jeste li mislili `{ $name }`?
known-names = na izboru su: { $names }

## Languages and translations
language-name-en = engleski
language-name-hr = hrvatski
language-name-tr = turski
language-invalid = `{ $code }` nije oznaka jezika
language-invalid-help = upišite oznaku kao što je hr, tr ili sr-Latn
languages-malformed = u metapodacima bilježnice jezici se navode ovako: "tefter": {"{"}"languages": ["hr", "tr"]{"}"}
language-undeclared = ćelija je na jeziku `{ $code }`, koji u bilježnici nije naveden
language-undeclared-help = ispravite oznaku ili dodajte jezik u tefter.languages u metapodacima bilježnice
language-on-code = ćelija s kodom izvodi se u svim jezicima, zato uklonite njezinu oznaku lang:
language-twice = ćelija ima više oznaka lang:; ostavite jednu, ili nijednu ako pripada svim jezicima
translation-missing = ćelija ima { $has } tekst, a nedostaje { $lacks }
translation-missing-help = uz nju dodajte tekstnu ćeliju (Markdown) s oznakom lang:{ $code }
translation-say-help = dodajte `{ $code }: "…"` u ovaj say! i u svaki drugi u kojem nedostaje
translation-tags = ćeliji nedostaje oznaka `{ $tag }`, koju ima njezin prijevod u { $other }. ćeliji
translation-tags-help = objema ćelijama dajte iste oznake kako bi ih vidjeli isti čitatelji
eval-stray = ovaj \eval nije u formuli, pa će se prikazati kako je upisan
eval-stray-help = u formuli nema razmaka odmah uz znakove dolara; u tekstu pišite {"{eval}"}`izraz`

## Parameters
set-syntax = `--set { $argument }` nije oblika NAZIV=VRIJEDNOST
set-syntax-help = pišite bez razmaka, na primjer --set takes=1,3,4, ili sve stavite u navodnike
parameter-unknown = ne postoji parametar `{ $name }`
parameter-value = parametar `{ $name }` ne može biti `{ $value }`
parameter-expected = očekuje se { $form }
parameter-comma = zarez se može shvatiti na dva načina; decimalni broj pišite s točkom (1.25), tisućice bez znaka (1250), a popis s razmacima (1, 25)
parameter-type = parametar `{ $name }` nema tip koji se može zadati
parameter-type-help = navedite cjelobrojni tip, f64, bool, &str ili String, ili Vec jednoga od njih: let pile: u32 = 15;
parameters-help = parametri su redci poput `let pile: u32 = 15;` u ćeliji s kodom koja ima oznaku `parameters`
parameters-syntax = ćelija s parametrima nije ispravan Rust: { $cause }
parameters-too-large = ćelija s parametrima ima više od { $limit } naziva i znakova; ostali kod premjestite u drugu ćeliju
expected-integer = cijeli broj od { $least } do { $most }
expected-float = broj kao što je 0.5 ili 0,5
expected-bool = true ili false (da ili ne)
expected-text = tekst
expected-list = popis kao što je `{ $example }`, u kojem je svaki član { $item }
expected-array = popis duljine { $length }, sa zarezima, u kojem je svaki član { $item }
expected-value = broj, true ili false, tekst ili njihov popis
expected-order = popis lekcija, na primjer order = ["prva", "druga"]
expected-title = redak [title], a ispod njega po redak za svaki jezik, na primjer hr = "Igre"
expected-parameters = redak [parameters.LEKCIJA], s nazivom lekcije, iznad parametara te lekcije

## tefter.toml
config-syntax = ovaj se redak ne može pročitati
config-syntax-help = svaku postavku pišite u zaseban redak kao naziv = vrijednost i zatvorite sve navodnike i zagrade
config-repeated = ovaj je naziv već naveden iznad; ostavite samo jedan
config-unknown-key = ne postoji postavka `{ $key }`
config-value = `{ $key }` ima pogrešnu vrstu vrijednosti
config-version = ovaj Tefter čita samo version = 1
config-title-help = ispod [title] dolaze samo redci poput hr = "Igre"; version i order pišu se na vrhu datoteke
config-misnamed = ova se datoteka ne čita; preimenujte je u tefter.toml
config-too-long = datoteka ima više od { $limit } redaka
lesson-unknown = ne postoji lekcija `{ $name }`

## Files
path-missing = ta datoteka ili mapa ne postoji
folder-empty = u mapi nema nijedne bilježnice
folder-empty-help = navedite bilježnicu ili mapu u kojoj se nalazi, ili započnite naredbom `tefter new MAPA`
file-not-plain = ovo nije obična datoteka
file-too-large = datoteka je veća od dopuštenih { $limit } MB
encoding-legacy = datoteka nije u kodiranju UTF-8; možda je u Windows-1250 ili Windows-1254 („ANSI”), čija se slova ne mogu razlučiti
encoding-unknown = datoteka nije tekst u kodiranju UTF-8 ili UTF-16
encoding-help = otvorite je u uređivaču, odaberite Spremi kao i kodiranje UTF-8
notebook-extension = naziv bilježnice završava na .ipynb ili .rs
notebook-empty = datoteka je prazna
notebook-conflict = u datoteci je nerazriješen sukob spajanja (merge conflict)
notebook-is-html = ovo je mrežna stranica, a ne bilježnica; preuzmite izvornu datoteku (raw)
notebook-cut-short = datoteka prerano završava; možda nije spremljena ili preuzeta do kraja
notebook-too-deep = JSON bilježnice ugniježđen je dublje od dopuštenih 127 razina
notebook-not-json = bilježnica nije ispravan JSON: { $cause }
notebook-lacks = ovo nije cjelovita bilježnica: nema popisa `{ $key }`
notebook-version = bilježnica je u formatu nbformat { $version }, a Tefter čita inačice 3 i 4
notebook-version-help = pretvorite je naredbom `jupyter nbconvert --to notebook --nbformat 4`
notebook-too-many-cells = bilježnica ima više od { $limit } ćelija; podijelite je
notebook-too-many-parts = bilježnica ima više od { $limit } redaka ili vrijednosti; podijelite je ili ispisujte manje
notebook-not-written = datoteka nije zapisana
cell-damaged = { $number }. ćelija je oštećena: njezin `{ $key }` nedostaje ili nije tekst
cell-type-unknown = ćelija nepoznate vrste `{ $name }` ne prikazuje se
output-type-unknown = rezultat nepoznate vrste `{ $name }` ne prikazuje se
pair-differs = { $other } dala bi istu stranicu, ali se od ove ćelije razlikuje
pair-differs-help = ako su to uparene datoteke, pokrenite `jupytext --sync`; inače navedite onu koju želite ili preimenujte drugu
text-no-cells = ova datoteka s Rustom nije bilježnica: nema ćelija
text-no-cells-help = svaku ćeliju započnite retkom `// %%`, a tekst retkom `// %% [markdown]`
text-header = zaglavlje između redaka `// ---` ovdje se ne može pročitati; čine ga redci `ključ: vrijednost`, uvučeni razmacima
text-options = postavke ove ćelije ne mogu se pročitati
text-options-help = pišite ih ovako: // %% [markdown] tags=["lang:hr", "exercise"]
text-unwritable = tekstna bilježnica ne može sadržavati ovu ćeliju jer bi se jedan njezin redak čitao kao početak ili kraj ćelije
text-attachments = tekstna bilježnica ne može sadržavati slike priložene ovoj ćeliji
text-unwritable-help = umjesto nje zapišite datoteku .ipynb

## Stored outputs
store-text = tekstna bilježnica ne može sadržavati rezultate
store-text-help = dodajte --output { $file }
store-changed = bilježnica je promijenjena tijekom izvođenja, pa rezultati nisu spremljeni
store-changed-help = ponovno pokrenite naredbu
stored-language = spremljeni su rezultati na jeziku { $stored }, pa su na stranici za { $wanted } neprevedeni, a u tekstu nema vrijednosti
stored-parameters = spremljeni rezultati možda ne odgovaraju parametrima iz tefter.toml ili --set
stored-help = izostavite --no-execute kako bi se izračunali

## tefter new and tefter export
new-comment-file = Promijenite vrijednost, spremite datoteku i u ovoj mapi pokrenite `tefter build`.{"\u000A"}Ove vrijednosti imaju prednost pred onima u bilježnicama, ali ih Jupyter ne čita.{"\u000A"}Redak koji počinje znakom # je komentar.
new-comment-order = Redoslijed lekcija. Ostale slijede prema nazivu.
new-comment-title = Naslov zbirke na svakom jeziku.
new-exists = ovo već postoji, pa ništa nije zapisano
new-exists-help = odaberite novu mapu; `tefter new` nikada ne piše preko postojeće datoteke
new-done = Vaša je kopija u mapi { $folder }. Promijenite vrijednosti u datoteci tefter.toml, a zatim u toj mapi pokrenite `tefter build`.
export-onto-itself = izvoz bi zamijenio lekciju iz koje nastaje
export-onto-itself-help = uz --output navedite drugi naziv datoteke
export-needs-removed = učenička se bilježnica može čitati, ali se neće izvesti jer joj treba kod iz ćelije s oznakom teacher ili solution
export-differs = bez ćelija s oznakama teacher i solution ova ćelija pri ponovnom izvođenju prikazuje nešto drugo
export-needs-removed-help = ako taj kod ne trebaju napisati učenici, premjestite ga u ćeliju bez tih oznaka
