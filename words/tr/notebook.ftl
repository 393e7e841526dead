## Parts of every message
place-cell = { $number }. hücre
place-line = { $number }. satır
label-error = hata
label-warning = uyarı
label-help = ipucu
did-you-mean = `{ $name }` mi demek istediniz?
known-names = seçenekler: { $names }

## Languages and translations
language-name-en = İngilizce
language-name-hr = Hırvatça
language-name-tr = Türkçe
language-invalid = `{ $code }` bir dil kodu değil
language-invalid-help = hr, tr ya da sr-Latn gibi bir kod yazın
languages-malformed = defterin üst verisinde diller şöyle bildirilmeli: "tefter": {"{"}"languages": ["hr", "tr"]{"}"}
language-undeclared = hücre `{ $code }` dilinde, ama defter bu dili bildirmiyor
language-undeclared-help = etiketi düzeltin ya da dili defterin üst verisindeki tefter.languages listesine ekleyin
language-on-code = kod hücresi her dilde çalışır, bu yüzden lang: etiketini kaldırın
language-twice = hücrede birden çok lang: etiketi var; birini bırakın, her dilde görünecekse hepsini kaldırın
translation-missing = hücrede { $has } metin var, ama { $lacks } metin yok
translation-missing-help = yanına lang:{ $code } etiketli bir Markdown hücresi ekleyin
translation-say-help = bu say! içine ve eksik olan ötekilere `{ $code }: "…"` ekleyin
translation-tags = hücrede `{ $tag }` etiketi yok, oysa { $other }. hücredeki çevirisinde var
translation-tags-help = aynı okurların görmesi için iki hücreye de aynı etiketleri verin
eval-stray = bu \eval bir formülün içinde değil; yazıldığı gibi görünecek
eval-stray-help = formülde dolar işaretlerinin hemen içinde boşluk olmaz; metinde {"{eval}"}`ifade` yazın

## Parameters
set-syntax = `--set { $argument }`, AD=DEĞER biçiminde değil
set-syntax-help = --set takes=1,3,4 gibi boşluksuz yazın ya da tamamını tırnak içine alın
parameter-unknown = `{ $name }` adlı bir parametre yok
parameter-value = `{ $name }` parametresi `{ $value }` olamaz
parameter-expected = beklenen: { $form }
parameter-comma = virgül iki türlü okunabilir; ondalık sayıyı noktayla (1.25), binleri ayırmadan (1250), listeyi boşluklu (1, 25) yazın
parameter-type = `{ $name }` parametresinin ayarlanabilir bir türü yok
parameter-type-help = bir tam sayı türü, f64, bool, &str, String ya da bunlardan birinin Vec listesi olarak bildirin: let pile: u32 = 15;
parameters-help = parametreler, `parameters` etiketli bir kod hücresindeki `let pile: u32 = 15;` gibi satırlardır
parameters-syntax = parametre hücresi geçerli Rust değil: { $cause }
parameters-too-large = parametre hücresindeki ad ve işaret sayısı { $limit } sınırını aşıyor; diğer kodu başka bir hücreye taşıyın
expected-integer = { $least } ile { $most } arasında bir tam sayı
expected-float = 0.5 ya da 0,5 gibi bir sayı
expected-bool = true ya da false (evet ya da hayır)
expected-text = bir metin
expected-list = `{ $example }` gibi bir liste; her öğesi { $item }
expected-array = virgülle ayrılmış { $length } öğeli bir liste; her öğesi { $item }
expected-value = bir sayı, true ya da false, bir metin ya da bunların listesi
expected-order = order = ["birinci", "ikinci"] gibi bir ders listesi
expected-title = bir [title] satırı ve altında her dil için tr = "Oyunlar" gibi bir satır
expected-parameters = dersin parametrelerinin üstünde, dersin adını taşıyan bir [parameters.DERS] satırı

## tefter.toml
config-syntax = bu satır okunamıyor
config-syntax-help = her ayarı ayrı bir satıra ad = değer biçiminde yazın, bütün tırnakları ve parantezleri kapatın
config-repeated = bu ad yukarıda zaten var; ikisinden birini bırakın
config-unknown-key = `{ $key }` adlı bir ayar yok
config-value = `{ $key }` için verilen değerin türü yanlış
config-version = bu Tefter yalnızca version = 1 okuyabilir
config-title-help = {"["}title] altına yalnızca tr = "Oyunlar" gibi satırlar yazılır; version ve order dosyanın başına yazılır
config-misnamed = bu dosya okunmuyor; adını tefter.toml olarak değiştirin
config-too-long = dosyanın satır sayısı { $limit } sınırını aşıyor
lesson-unknown = `{ $name }` adlı bir ders yok

## Files
path-missing = böyle bir dosya ya da klasör yok
folder-empty = klasörde hiç defter yok
folder-empty-help = bir defter ya da bulunduğu klasörü belirtin veya `tefter new KLASÖR` ile başlayın
file-not-plain = bu sıradan bir dosya değil
file-too-large = dosya { $limit } MB sınırından büyük
encoding-legacy = dosya UTF-8 değil; harfleri birbirinden ayırt edilemeyen Windows-1250 ya da Windows-1254 (“ANSI”) olabilir
encoding-unknown = dosya UTF-8 ya da UTF-16 kodlamalı bir metin değil
encoding-help = düzenleyicide açın, Farklı Kaydet ile UTF-8 kodlamasını seçin
notebook-extension = bir defterin adı .ipynb ya da .rs ile biter
notebook-empty = dosya boş
notebook-conflict = dosyada çözülmemiş bir birleştirme çakışması var
notebook-is-html = bu bir defter değil, web sayfası; dosyanın ham (raw) biçimini indirin
notebook-cut-short = dosya erken bitiyor; tamamı kaydedilmemiş ya da indirilmemiş olabilir
notebook-too-deep = defterin JSON yapısı 127 düzeylik sınırdan daha derin
notebook-not-json = defter geçerli JSON değil: { $cause }
notebook-lacks = bu tam bir defter değil: `{ $key }` listesi yok
notebook-version = defter nbformat { $version } biçiminde, Tefter ise 3. ve 4. sürümleri okur
notebook-version-help = `jupyter nbconvert --to notebook --nbformat 4` ile dönüştürün
notebook-too-many-cells = defterin hücre sayısı { $limit } sınırını aşıyor; defteri bölün
notebook-too-many-parts = defterin satır ya da değer sayısı { $limit } sınırını aşıyor; defteri bölün ya da daha az yazdırın
notebook-not-written = dosya yazılmadı
cell-damaged = { $number }. hücre bozuk: `{ $key }` alanı yok ya da metin değil
cell-type-unknown = bilinmeyen `{ $name }` türündeki hücre gösterilmiyor
output-type-unknown = bilinmeyen `{ $name }` türündeki çıktı gösterilmiyor
pair-differs = { $other } aynı sayfayı üretir, ama bu hücreden başlayarak farklı
pair-differs-help = bunlar bir jupytext çiftiyse `jupytext --sync` çalıştırın; değilse istediğinizi belirtin ya da ötekinin adını değiştirin
text-no-cells = bu Rust dosyası bir defter değil: hiç hücresi yok
text-no-cells-help = her hücreye `// %%` satırıyla, metin hücrelerine `// %% [markdown]` satırıyla başlayın
text-header = `// ---` satırları arasındaki başlık burada okunamıyor; boşlukla girintilenmiş `anahtar: değer` satırlarından oluşmalı
text-options = bu hücrenin seçenekleri okunamıyor
text-options-help = şöyle yazın: // %% [markdown] tags=["lang:tr", "exercise"]
text-unwritable = metin defteri bu hücreyi tutamaz, çünkü bir satırı hücre başı ya da sonu olarak okunur
text-attachments = metin defteri bu hücreye eklenmiş resimleri tutamaz
text-unwritable-help = bunun yerine bir .ipynb dosyası yazın

## Stored outputs
store-text = metin defteri çıktıları tutamaz
store-text-help = --output { $file } ekleyin
store-changed = defter çalışırken değiştirildi, bu yüzden çıktılar kaydedilmedi
store-changed-help = komutu yeniden çalıştırın
stored-language = kayıtlı çıktılar { $stored } dilinde; bu yüzden { $wanted } sayfasında çevrilmeden görünürler ve metindeki değerler eksik kalır
stored-parameters = kayıtlı çıktılar tefter.toml ya da --set ile verilen parametrelere uymayabilir
stored-help = hesaplanmaları için --no-execute seçeneğini kaldırın

## tefter new and tefter export
new-comment-file = Bir değeri değiştirin, dosyayı kaydedin ve bu klasörde `tefter build` çalıştırın.{"\u000A"}Bu değerler defterlerdekilerin yerine geçer, ama Jupyter bunları okumaz.{"\u000A"}# ile başlayan satırlar açıklamadır.
new-comment-order = Derslerin sırası. Diğerleri ada göre sıralanır.
new-comment-title = Ders dizisinin her dildeki başlığı.
new-exists = bu zaten var, bu yüzden hiçbir şey yazılmadı
new-exists-help = yeni bir klasör seçin; `tefter new` hiçbir dosyanın üzerine yazmaz
new-done = Kopyanız { $folder } klasöründe. Oradaki tefter.toml dosyasında değerleri değiştirin, sonra o klasörde `tefter build` çalıştırın.
export-onto-itself = dışa aktarılan dosya, kaynağı olan dersin yerine geçer
export-onto-itself-help = --output için başka bir dosya adı verin
export-needs-removed = öğrenci defteri okunabilir, ama çalıştırılınca hata verir; çünkü teacher ya da solution hücresindeki koda gerek duyuyor
export-differs = teacher ve solution hücreleri olmadan bu hücre yeniden çalıştırılınca başka bir şey gösterir
export-needs-removed-help = o kodu öğrenciler yazmayacaksa bu etiketleri taşımayan bir hücreye taşıyın
