language_name = Türkçe
language = Dil
course = Dersler
notebooks = Defterler
skip = Metne geç
contents = İçindekiler
views = Bu dersin sayfaları
neighbours = Öbür dersler
previous = Önceki
next = Sonraki
dark = Koyu renkler
print = Yazdır

lesson = Ders
worksheet = Çalışma kâğıdı
teacher = Öğretmenler için
answers = Cevap anahtarı
for_pupils = Öğrenciler için

code = Kod
all_code = Bütün kodu göster
output = Sonuç
more = Devamı
picture = Resim
output_not_shown = Bu sonuç yalnızca defterin kendisinde görülebilir.
figure_number = Şekil { $number }.
table_number = Tablo { $number }.
teacher_figure_number = Şekil Ö{ $number }.
teacher_table_number = Tablo Ö{ $number }.

exercise_number = Alıştırma { $number }
solution = Çözüm
teacher_note = Öğretmene not
pupil_name = Adı soyadı
pupil_class = Sınıfı
date = Tarih

projector = Sunum
step_back = Geri
step_on = İleri
reveal = Çözümü göster
leave = Kapat

errata = Düzeltmeler
errata_intro = Kaynaklarda söylenenleri hesaplayarak denetledik. Aşağıdaki önermeler yanlış ya da yalnızca bir yoruma göre doğru çıktı.
verdict_fails = Doğru değil
verdict_depends = Yoruma bağlı
checked_in = Denetime bakın
