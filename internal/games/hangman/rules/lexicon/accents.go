package lexicon

import "slices"

// accents lists, for each combining mark, the letters that take it, each
// followed by the result. It does for the commonest alphabets what Unicode's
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

	// These rows are for Cyrillic, Greek and Arabic.
	{0x0300, "еѐиѝ"},
	{0x0301, "гѓкќαάεέηήιίοόυύωώϊΐϋΰ"},
	{0x0306, "ийуў"},
	{0x0308, "еёіїιϊυϋ"},
	{0x0653, "\u0627\u0622"},
	{0x0654, "\u0627\u0623\u0648\u0624\u064a\u0626"},
	{0x0655, "\u0627\u0625"},
}

// unmarked pairs a base letter with each of its forms that no mark above makes: Latin
// letters with a stroke, the final letters of Greek and Hebrew, and those of ancient Greek.
const unmarked = "dđdðhħiılłlŀnŋoøtŧ" +
	"σς\u05db\u05da\u05de\u05dd\u05e0\u05df\u05e4\u05e3\u05e6\u05e5" +
	"αἀαἁαἂαἃαἄαἅαἆαἇεἐεἑεἒεἓεἔεἕηἠηἡηἢηἣηἤηἥηἦηἧιἰιἱιἲιἳιἴιἵιἶιἷοὀοὁοὂοὃοὄοὅυὐυὑυὒυὓ" +
	"υὔυὕυὖυὗωὠωὡωὢωὣωὤωὥωὦωὧαὰεὲηὴιὶοὸυὺωὼαᾀαᾁαᾂαᾃαᾄαᾅαᾆαᾇηᾐηᾑηᾒηᾓηᾔηᾕηᾖηᾗωᾠωᾡωᾢωᾣωᾤ" +
	"ωᾥωᾦωᾧαᾰαᾱαᾲαᾳαᾴαᾶαᾷηῂηῃηῄηῆηῇιῐιῑιῒιῖιῗυῠυῡυῢρῤρῥυῦυῧωῲωῳωῴωῶωῷ"

// ligatures are played and shown as two letters, unless the alphabet has them.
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
