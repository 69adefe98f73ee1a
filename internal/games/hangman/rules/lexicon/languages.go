package lexicon

// Language says which letters a language counts as its own.
type Language struct {
	// Code is as in BCP 47, and Name is in the language itself.
	Code, Name string
	// Letters is its alphabet, in order.
	Letters string
	// Accented holds the other letters that it writes. Each is guessed by its base letter.
	Accented string
}

// Languages lists the languages that a list can be in. Of two that fit a list equally well, the
// earlier is taken. A packed list holds its own letters, so a change here alters no stored list.
var Languages = []Language{
	{"en", "English", aToZ, ""},
	{"fr", "Français", aToZ, "àâæçéèêëîïôœùûüÿ"},
	{"de", "Deutsch", aToZ, "äöüßé"},
	{"it", "Italiano", aToZ, "àèéìíîòóùú"},
	{"pt", "Português", aToZ, "áâãàçéêíóôõúü"},
	{"nl", "Nederlands", aToZ, "áéèëíïóöúüĳ"},
	{"es", "Español", "abcdefghijklmnñopqrstuvwxyz", "áéíóúü"},
	{"tr", "Türkçe", "abcçdefgğhıijklmnoöprsştuüvyz", "âîû"},
	{"pl", "Polski", "aąbcćdeęfghijklłmnńoóprsśtuwyzźż", ""},
	{"sv", "Svenska", aToZ + "åäö", "é"},
	{"fi", "Suomi", aToZ + "åäö", ""},
	{"da", "Dansk", aToZ + "æøå", "é"},
	{"no", "Norsk", aToZ + "æøå", "éèêóòô"},
	{"cs", "Čeština", "abcčdefghijklmnopqrřsštuvwxyzž", "áďéěíňóťúůý"},
	{"hr", "Hrvatski", "abcčćdđefghijklmnoprsštuvzž", ""},
	{"hu", "Magyar", "aábcdeéfghiíjklmnoóöőpqrstuúüűvwxyz", ""},
	{"ro", "Română", "aăâbcdefghiîjklmnopqrsștțuvwxyz", ""},
	{"ru", "Русский", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя", ""},
	{"uk", "Українська", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя", ""},
	{"be", "Беларуская", "абвгдеёжзійклмнопрстуўфхцчшыьэюя", ""},
	{"bg", "Български", "абвгдежзийклмнопрстуфхцчшщъьюя", "ѝ"},
	{"sr", "Српски", "абвгдђежзијклљмнњопрстћуфхцчџш", ""},
	{"el", "Ελληνικά", "αβγδεζηθικλμνξοπρστυφχψω", "άέήίόύώϊϋΐΰς"},
	{"he", "עברית", "אבגדהוזחטיכלמנסעפצקרשת", "ךםןףץ"},
	{"ar", "العربية", "ابتثجحخدذرزسشصضطظعغفقكلمنهويءةى", "آأإؤئ"},
}
