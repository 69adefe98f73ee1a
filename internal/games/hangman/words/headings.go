package words

import (
	"slices"
	"strings"
	"unicode"

	"pocketarcade/internal/games/hangman/rules/lexicon"
)

// longestHeading is in bytes.
const longestHeading = 64

// vocabulary is a set of words in lower case, in the ten languages of the arcade.
type vocabulary map[string]bool

func newVocabulary(words string) vocabulary {
	set := vocabulary{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

// has ignores capitals, and the signs that stand around a heading.
func (v vocabulary) has(word string) bool {
	return len(word) <= longestHeading && v[strings.ToLower(strings.Trim(word, "#:.,!()_ "))]
}

func (v vocabulary) hasAnyOf(text string) bool {
	return len(text) <= maxEntrySize && slices.ContainsFunc(strings.Fields(text), v.has)
}

var (
	// wordHeadings and pluralHeadings say outright that words follow.
	wordHeadings   = newVocabulary(`word headword palabra palavra vokabel parola słowo słówko kelime sözcük слово`)
	pluralHeadings = newVocabulary(`words spellings vocab wordlist keywords palabras palavras mots wörter vokabeln
		lernwörter wortliste słowa słówka kelimeler sözcükler слова`)
	// likelyHeadings often head a column of words, but may as well be in one.
	likelyHeadings = newVocabulary(`mot wort parole term terms vocabulary spelling phrase phrases expression entry
		answer front lemma keyword término termo terme termine termin terim begriff ausdruck wyraz hasło термин термін
		vocabulario vocabulário vocabulaire wortschatz vocabolario vocabolo słownictwo словарь словник
		respuesta resposta réponse antwort lösung risposta odpowiedź cevap ответ відповідь`)
	hintHeadings = newVocabulary(`hint hints clue clues meaning meanings definition definitions translation description
		back question pista pistas definición significado traducción dica definição tradução indice définition
		traduction sens hinweis tipp bedeutung übersetzung erklärung indizio suggerimento definizione significato
		traduzione podpowiedź wskazówka definicja znaczenie tłumaczenie ipucu anlam anlamı tanım çeviri
		подсказка значение определение перевод підказка значення визначення переклад`)
	// otherHeadings head columns that are neither words nor hints.
	otherHeadings = newVocabulary(`no nr nº № n id number rank count frequency freq type pos level difficulty tags tag
		lesson unit week length date pronunciation phonetic audio image número nivel lección nível lição numéro niveau
		leçon nummer lektion wortart numero livello lezione lp numer poziom lekcja sıra seviye ders номер урок`)
	languageNames = newVocabulary(`english spanish portuguese french german italian polish turkish russian ukrainian
		latin español inglés francés português inglês français anglais espagnol allemand deutsch englisch französisch
		spanisch latein italiano inglese polski angielski niemiecki türkçe ingilizce русский английский
		українська англійська`)
	// partNames make a title with a number, as in "Week 3".
	partNames = newVocabulary(`week unit lesson level list chapter year grade term set group part page day module test
		stage semana unidad lección tema lista nivel unidade lição nível semaine unité leçon liste niveau chapitre woche
		lektion kapitel klasse einheit settimana unità lezione livello tydzień lekcja rozdział klasa hafta ünite ders
		неделя урок класс список тема тиждень клас`)
	// subjectNames make a title with any other word, as in "Spelling test".
	subjectNames = newVocabulary(`spelling vocabulary list homework vocabulario ortografía lista vocabulário vocabulaire
		dictée liste wortschatz vocabolario słownictwo список словарь словник словарные`)
	formLabels = newVocabulary(`name date class teacher score nombre fecha clase nome data turma nom prénom classe datum
		klasse imię nazwisko klasa ad adı isim tarih sınıf имя фамилия дата класс ім'я прізвище клас`)
	// topics are titles when they have a capital and the words under them do not.
	topics = newVocabulary(`fruit fruits vegetables food animals pets colours colors numbers shapes family clothes
		weather body sports jobs transport school nouns verbs adjectives adverbs homophones
		frutas animales colores familia ropa animais cores família animaux couleurs famille vêtements
		frutta animali colori famiglia owoce zwierzęta kolory rodzina meyveler hayvanlar renkler
		фрукты животные цвета семья фрукти тварини кольори родина`)
	// closings are in the line that ends a letter.
	closings = newVocabulary(`thanks thank regards sincerely wishes cheers luck gracias saludos atentamente obrigado
		obrigada merci cordialement danke dank grüße grüßen grazie saluti dziękuję pozdrawiam teşekkürler
		спасибо уважением дякую повагою`)
	partsOfSpeech = newVocabulary(`noun verb adjective adverb pronoun preposition conjunction phrase n v adj adv prep
		sustantivo substantivo verbo adjetivo adverbio nom verbe adjectif adverbe nomen substantiv adjektiv
		sostantivo aggettivo rzeczownik czasownik przymiotnik isim fiil sıfat сущ гл прил`)
	// endings may be in brackets on a word that can be spelt with or without them, as in "actual(ly)".
	endings      = newVocabulary(`s es e x ly ally ed d ing ion`)
	conjunctions = newVocabulary(`and & y e et und i ve и і та`)
	// compoundParts are often joined to another word by a hyphen.
	compoundParts = newVocabulary(`co re de ex non anti pre pro post semi mid self well half all ill high low full part
		long short cross twenty thirty forty fifty sixty seventy eighty ninety up in off out free friendly like looking
		grand demi sous après avant vingt guarda feira bem mal vice по кое кто что то либо нибудь будь`)
	// smallWords join other words into a phrase.
	smallWords = newVocabulary(`a an the of in on to and or for with is are you your my it at by i we that up be
		el la los las de del en y un una que por o os do da em um le les du des et à est je il di e che der die das
		und ist ein eine zu ich w z na się nie bir ve и в на не с і у з`)
)

func isPluralHeading(text string) bool { return pluralHeadings.has(text) }

// isWordHeading reports whether a cell says outright that words are under it, as "Word" and "Spelling words" do.
func isWordHeading(cell string) bool {
	last := cell[strings.LastIndexAny(cell, " _")+1:]
	return wordsIn(cell) <= 2 && (wordHeadings.has(last) || pluralHeadings.has(last))
}

// namesWords reports whether a cell would do as the heading of a column of words.
func namesWords(cell string) bool {
	return isWordHeading(cell) || likelyHeadings.has(cell) || languageNames.has(cell)
}

func isKnownHeading(cell string) bool {
	return namesWords(cell) || hintHeadings.has(cell) || otherHeadings.has(cell) || cell == "#"
}

func mentionsWords(text string) bool {
	return pluralHeadings.hasAnyOf(text) || subjectNames.hasAnyOf(text)
}

// isTitle reports whether a text is a title wherever it stands, as "Week 3" and "Spelling words" are.
func isTitle(text string) bool {
	if !strings.Contains(text, " ") || len(text) > maxEntrySize {
		return false
	}
	words := strings.Fields(text)
	for i := 1; i < len(words); i++ {
		if partNames.has(words[i-1]) && unicode.IsDigit(rune(words[i][0])) {
			return true
		}
	}
	return startsWithCapital(text) && mentionsWords(text) && !isSentence(text)
}

// isFormLine reports whether a line is one to fill in, such as "Name: ____". One that is filled
// in already cannot be told from a word with its hint in a list that has hints.
func isFormLine(line string, listHasHints bool) bool {
	end := strings.IndexAny(line, ":_")
	if end <= 0 {
		return false
	}
	label := trim(line[:end])
	isLabel := startsWithCapital(label) && wordsIn(label) <= 2 && formLabels.hasAnyOf(label)
	return isLabel && (!listHasHints || strings.Contains(line, "___") || !hasLetter(line[end:]))
}

// isSentence reports whether a text is prose, and not a phrase to guess.
func isSentence(text string) bool {
	const fewestWords = 4
	if wordsIn(text) < fewestWords {
		return false
	}
	letters := 0
	for _, r := range text {
		if unicode.IsLetter(r) {
			letters++
		}
	}
	return letters > lexicon.MaxLength || strings.HasSuffix(text, ".")
}

// isRunOfWords reports whether a text is three or more words with nothing but spaces between
// them. Phrases differ by having some small words, such as "of", though not mainly those.
func isRunOfWords(text string) bool {
	if strings.ContainsAny(text, ".,;:!?\"") {
		return false
	}
	words := strings.Fields(text[:min(len(text), maxEntrySize)])
	small := count(words, smallWords.has)
	return len(words) >= 3 && (8*small <= len(words) || 3*small > 2*len(words))
}
