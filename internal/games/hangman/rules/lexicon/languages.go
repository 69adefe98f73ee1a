package lexicon

// Language says which letters a language counts as its own.
type Language struct {
	// Code is as in BCP 47.
	Code string
	// Letters is its alphabet, in order.
	Letters string
	// Accented holds the other letters that it writes. Each is guessed by its base letter.
	Accented string
}

// Languages lists the languages that a list can be in. Of two that fit a list equally well, the
// earlier is taken. A packed list holds its own letters, so a change here alters no stored list.
var Languages = []Language{
	{"en", aToZ, ""},
	{"fr", aToZ, "àâæçéèêëîïôœùûüÿ"},
	{"de", aToZ, "äöüßé"},
	{"it", aToZ, "àèéìíîòóùú"},
	{"pt", aToZ, "áâãàçéêíóôõúü"},
	{"nl", aToZ, "áéèëíïóöúüĳ"},
	{"es", "abcdefghijklmnñopqrstuvwxyz", "áéíóúü"},
	{"tr", "abcçdefgğhıijklmnoöprsştuüvyz", "âîû"},
	{"pl", "aąbcćdeęfghijklłmnńoóprsśtuwyzźż", ""},
	{"sv", aToZ + "åäö", "é"},
	{"fi", aToZ + "åäö", ""},
	{"da", aToZ + "æøå", "é"},
	{"no", aToZ + "æøå", "éèêóòô"},
	{"cs", "abcčdefghijklmnopqrřsštuvwxyzž", "áďéěíňóťúůý"},
	{"hr", "abcčćdđefghijklmnoprsštuvzž", ""},
	{"hu", "aábcdeéfghiíjklmnoóöőpqrstuúüűvwxyz", ""},
	{"ro", "aăâbcdefghiîjklmnopqrsștțuvwxyz", ""},
	{"ru", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя", ""},
	{"uk", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя", ""},
	{"be", "абвгдеёжзійклмнопрстуўфхцчшыьэюя", ""},
	{"bg", "абвгдежзийклмнопрстуфхцчшщъьюя", "ѝ"},
	{"sr", "абвгдђежзијклљмнњопрстћуфхцчџш", ""},
	{"el", "αβγδεζηθικλμνξοπρστυφχψω", "άέήίόύώϊϋΐΰς"},
	{"he", "אבגדהוזחטיכלמנסעפצקרשת", "ךםןףץ"},
	{"ar", "ابتثجحخدذرزسشصضطظعغفقكلمنهويءةى", "آأإؤئ"},
}
