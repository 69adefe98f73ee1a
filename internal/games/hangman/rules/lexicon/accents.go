package lexicon

import "slices"

// accents lists, for each combining mark, the letters that take it, each
// followed by the result. It does for Latin letters what Unicode's
// normalisation tables would, at a small fraction of their download.
var accents = []struct {
	mark  rune
	pairs string
}{
	{0x0300, "aàeèiìoòuùüǜnǹēḕōṑwẁâầăằêềôồơờưừyỳ"},                               // grave accent
	{0x0301, "aáeéiíoóuúyýcćlĺnńrŕsśzźüǘgǵåǻøǿçḉēḗïḯkḱmḿõṍōṓpṕũṹwẃâấăắêếôốơớưứ"}, // acute accent
	{0x0302, "aâeêiîoôuûcĉgĝhĥjĵsŝwŵyŷzẑạậẹệọộ"},                                 // circumflex accent
	{0x0303, "aãnñoõiĩuũvṽâẫăẵeẽêễôỗơỡưữyỹ"},                                     // tilde
	{0x0304, "aāeēiīoōuūüǖäǟȧǡǫǭöȫõȭȯȱyȳgḡḷḹṛṝ"},                                 // macron
	{0x0306, "aăeĕgğiĭoŏuŭȩḝạặ"},                                                 // breve
	{0x0307, "cċeėgġzżaȧoȯbḃdḋfḟhḣmṁnṅpṗrṙsṡśṥšṧṣṩtṫwẇxẋyẏ"},                     // dot above
	{0x0308, "aäeëiïoöuüyÿhḧõṏūṻwẅxẍtẗ"},                                         // diaeresis
	{0x0309, "aảâẩăẳeẻêểiỉoỏôổơởuủưửyỷ"},                                         // hook above
	{0x030a, "aåuůwẘyẙ"}, // ring above
	{0x030b, "oőuű"},     // double acute accent
	{0x030c, "cčdďeělľnňrřsštťzžaǎiǐoǒuǔüǚgǧkǩjǰhȟ"}, // caron
	{0x030f, "aȁeȅiȉoȍrȑuȕ"},                         // double grave accent
	{0x0311, "aȃeȇiȋoȏrȓuȗ"},                         // inverted breve
	{0x031b, "oơuư"},                                 // horn
	{0x0323, "bḅdḍhḥkḳlḷmṃnṇrṛsṣtṭvṿwẉzẓaạeẹiịoọơợuụưựyỵ"}, // dot below
	{0x0324, "uṳ"},   // diaeresis below
	{0x0325, "aḁ"},   // ring below
	{0x0326, "sștț"}, // comma below
	{0x0327, "cçgģkķlļnņrŗsştţeȩdḑhḩ"}, // cedilla
	{0x0328, "aąeęiįuųoǫ"},             // ogonek
	{0x032d, "dḓeḙlḽnṋtṱuṷ"},           // circumflex accent below
	{0x032e, "hḫ"},                     // breve below
	{0x0330, "eḛiḭuṵ"},                 // tilde below
	{0x0331, "bḇdḏkḵlḻnṉrṟtṯzẕhẖ"},     // macron below
}

// unmarked pairs a base letter with each of its forms that no mark makes.
const unmarked = "dđdðhħiılłlŀnŋoøtŧ"

// ligatures are played and shown as two letters.
var ligatures = map[rune]string{
	'ß': "ss", 'æ': "ae", 'œ': "oe", 'ĳ': "ij", 'þ': "th", 'ﬀ': "ff", 'ﬁ': "fi", 'ﬂ': "fl",
}

// letterAndMark is a letter followed by a combining mark.
type letterAndMark struct{ letter, mark rune }

// withMark gives the letter that a letter and a mark make. withoutMark takes one
// mark off again.
var withMark, withoutMark = accentTables()

func accentTables() (with map[letterAndMark]rune, without map[rune]rune) {
	with = map[letterAndMark]rune{}
	without = map[rune]rune{}
	for _, accent := range accents {
		for pair := range slices.Chunk([]rune(accent.pairs), 2) {
			with[letterAndMark{letter: pair[0], mark: accent.mark}] = pair[1]
			without[pair[1]] = pair[0]
		}
	}
	for pair := range slices.Chunk([]rune(unmarked), 2) {
		without[pair[1]] = pair[0]
	}
	return with, without
}
