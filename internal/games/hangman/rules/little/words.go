package little

// list is one language's words, separated by spaces.
type list struct{ language, words string }

// listsV1 has things that a six-year-old knows, in 3 to 5 letters. The words were chosen by a language model. Runs
// depend on them and on their order, so a change needs a new version of the rules.
var listsV1 = []list{
	{"en", "cat dog sun hat bus cup bed pig hen fox egg box bee cow car ant fish frog duck milk " +
		"cake moon star tree boat ball book bear lion sock nose hand bird kite apple house horse mouse train sheep"},
	{"es", "sol pan mar pez oso uva pie ojo tren flor gato pato casa luna mesa vaca rana lobo mano cama " +
		"pera nube sopa taza dedo boca lago queso perro libro barco leche nariz silla globo fresa tigre oveja cebra " +
		"abeja"},
	{"pt", "sol mar lua rio ovo uva boi mel gato pato casa bola mesa vaca sapo lobo cama bolo flor dedo " +
		"boca urso rato sopa mala vela peixe livro barco leite nuvem porta tigre zebra carro cobra folha nariz dente " +
		"praia"},
	{"fr", "lit nez sac bus riz coq eau mer roi chat loup ours lune pain lait main pied robe moto jupe " +
		"four lion pont bain pomme poire lapin vache poule chien fleur livre train table tigre nuage arbre tasse " +
		"sapin singe"},
	{"de", "hut kuh bus eis uhr zug ohr tor hund maus haus ball baum mond buch brot hase ente igel auto " +
		"nase hand boot bett kind apfel katze fisch sonne blume milch pferd vogel stern tisch wolke schaf tiger " +
		"birne biene"},
	{"it", "ape uva oca bue sole luna mare casa cane mela pera pane rana lupo orso topo mano naso nave uovo " +
		"neve letto gatto palla libro latte fiore pesce treno torta mucca barca tigre zebra sedia porta piede dente " +
		"volpe pizza"},
	{"pl", "kot dom las nos oko ser lis sok koń lew miś rak pies ryba kura koza sowa żaba woda lody " +
		"auto zupa noga ucho góra most tort mleko krowa lalka piłka rower kwiat jajko motyl banan chleb lampa " +
		"zebra balon"},
	{"tr", "kuş top süt bal muz kar göz fil arı kaz nar çay kedi elma gemi masa kapı inek ayak tren " +
		"ağaç deve kuzu fare okul köpek balık ekmek kitap çiçek güneş araba bulut tavuk aslan armut kalem deniz " +
		"balon limon"},
	{"ru", "кот дом сыр мяч нос лес сок кит лев жук лук суп рыба луна утка лиса волк роза каша рука " +
		"нога торт слон гриб сова коза зебра книга кукла банан лодка мышка лампа шапка поезд груша лимон ложка " +
		"чашка птица"},
	{"uk", "кіт дім сир ніс ліс сік кит лев жук мак суп око риба вовк каша рука нога торт слон гриб " +
		"сова коза вода жаба хліб миша зебра книга банан човен качка лампа шапка поїзд груша лимон ложка чашка " +
		"сонце зірка"},
}
