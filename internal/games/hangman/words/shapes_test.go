package words_test

import (
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/games/hangman/words"
	"pocketarcade/internal/games/hangman/words/preview"
	"pocketarcade/internal/must"
)

// brief writes a reading as "word|word=hint", followed by " / " and what was skipped, if anything was.
func brief(reading preview.Reading) string {
	var entries, skipped []string
	for _, entry := range reading.Entries {
		entries = append(entries, strings.TrimSuffix(entry.Word+"="+entry.Hint, "="))
	}
	for _, skip := range reading.Skipped {
		skipped = append(skipped, skip.Entry)
	}
	return strings.TrimSuffix(strings.Join(entries, "|")+" / "+strings.Join(skipped, "|"), " / ")
}

const (
	three  = "cat|dog|emu"
	hinted = "cat=it purrs|dog=big, and barks|emu=a bird"
)

// shapes pairs texts with their right readings.
var shapes = [][2]string{
	// Bullets and numbers.
	{"•\tcat\n•\tdog\n•\temu", three},
	{"\uf0b7\tcat\n\uf0b7 dog\no\temu", three},
	{"● cat\n● dog\n● emu\n", three},
	{"-cat\n-dog\n–emu", three},
	{"- [ ] cat\n- [x] dog\n[ ] emu", three},
	{"[ ] cat\n[ ] dog\n☐ emu", three},
	{"1) cat\n(2) dog\n3.emu", three},
	{"1.\tcat\n2.\tdog\n3.\temu", three},
	{"1 cat\n2 dog\n3 emu", three},
	{"1 - cat\n2: dog\n#3 emu", three},
	{" 9. cat\n10. dog\n11. emu", three},
	{"a. cat\nb. dog\nc) emu", three},
	{"i. cat\nii. dog\niii. emu", three},
	{"🐱 cat\n🐶 dog\n🐦 emu 🐦", three},
	{"1. cat 2. dog 3. emu", three},
	{"1. cat, 2. dog, 3. emu", three},
	{"a) cat b) dog c) emu", three},
	{"cat • dog • emu", three},
	{"1. cat\t3. emu\n2. dog\t4. fox", "cat|emu|dog|fox"},
	{"1,cat,3,emu\n2,dog,4,fox", "cat|emu|dog|fox"},
	{"1. cat ________\n2. dog ________\n3. emu ......", three},
	{"E. coli\ncat\ndog", "E. coli|cat|dog"},
	{"1. Pets\n   - cat\n   - dog\n2. Birds\n   - emu\n   - owl", "cat|dog|emu|owl / Pets|Birds"},
	{"1. cat\n   - it purrs\n2. dog\n   - it barks", "cat|dog / it purrs|it barks"},
	{
		"1. cat\nThe cat is on the mat.\n2. dog\nMy dog likes long walks.",
		"cat|dog / The cat is on the mat.|My dog likes long walks.",
	},

	// Titles, headings and notes.
	{"Week 3 spellings:\ncat\ndog\nemu", three + " / Week 3 spellings"},
	{"Week 3 spellings: cat, dog, emu", three + " / Week 3 spellings"},
	{"Words: cat dog emu", three + " / Words"},
	{"Animals: cat, dog, emu", three + " / Animals"},
	{"Week 1: cat, dog, emu\nWeek 2: fox, gnu, owl", three + "|fox|gnu|owl / Week 1|Week 2"},
	{"Unit 2 - Animals\nCat\nDog\nEmu", "Cat|Dog|Emu / Unit 2 - Animals"},
	{"Our favourite animals\ncat\ndog\nemu", three + " / Our favourite animals"},
	{"Animals\n\ncat\ndog\nemu", three + " / Animals"},
	{"Animals\n=======\ncat\ndog\nemu", three + " / Animals"},
	{"**Animals**\ncat\ndog\nemu", three + " / Animals"},
	{"Animals\n1. cat\n2. dog\n3. emu", three + " / Animals"},
	{"Pets\ncat\ndog\n\nBirds\nemu", three + " / Pets|Birds"},
	{"Name: ________  Date: ____\nSpelling List\ncat\ndog\nemu", three + " / Name: ________ Date: ____|Spelling List"},
	{"Name __________\ncat\ndog\nemu", three + " / Name __________"},
	{"Date: 3 May\ncat\ndog\nemu", three + " / Date: 3 May"},
	{
		"Dear parents,\nPlease practise these at home.\n\ncat\ndog\nemu\n\nThanks",
		three + " / Dear parents,|Please practise these at home.|Thanks",
	},
	{
		"We are learning about farms.\nPlease practise these at home.\ncat, dog, emu",
		three + " / We are learning about farms.|Please practise these at home.",
	},
	{"Term\ncat\ndog\nemu", three + " / Term"},
	{"Palabra\ngato\nperro", "gato|perro / Palabra"},
	{"Слово\nкошка\nсобака", "кошка|собака / Слово"},
	{"Semaine 3\nchat\nchien", "chat|chien / Semaine 3"},
	{"Animals\ncat - it purrs\ndog - big, and barks\nemu - a bird", hinted + " / Animals"},

	{"Animals\ncat\ndog\nemu", three + " / Animals"},
	{"Woordpakket 4\nde fiets\nhet huis", "de fiets|het huis / Woordpakket 4"},
	{"SPELLING TEST\nFRIDAY 12 MARCH\n\nCAT\nDOG", "CAT|DOG / SPELLING TEST|FRIDAY 12 MARCH"},
	{"12/03\nThe top class\ncat\ndog\nemu", three + " / 12/03|The top class"},
	{"Vocabulario: la casa\n\nla mesa = table\nla cama = bed", "la mesa=table|la cama=bed / Vocabulario: la casa"},
	{"# Year 4\n- [Pets](#pets)\n## Pets\n1. cat\n2. dog\n3. emu", three + " / Year 4|Pets|Pets"},
	{"Red group: cat, dog, emu\nBlue group: fox, gnu, owl", three + "|fox|gnu|owl / Red group|Blue group"},
	{
		"Dear all,\n\nThe test is on Friday.\n\ncat\ndog\nemu\n\nMany thanks,\nMrs Hill",
		three + " / Dear all,|The test is on Friday.|Many thanks,|Mrs Hill",
	},
	{
		"Hi all,\nOur words are: cat, dog, emu and fox.\nThanks!\nMr Hill",
		three + "|fox / Hi all|Our words are|Thanks!|Mr Hill",
	},
	{"cat\nThe cat is asleep.\ndog\nDogs bark.\nemu", three + " / The cat is asleep.|Dogs bark."},

	// Words that only look like headings.
	{"word\nwork\nbird\nturn", "word|work|bird|turn"},
	{"Words\nbirds\ncards", "birds|cards / Words"},
	{"Fruit\nMeat\nBread", "Fruit|Meat|Bread"},
	{"Hello,\nPlease\nThank you\nGoodbye", "Hello|Please|Thank you|Goodbye"},
	{"big: large, huge, vast\nsad: low, down, blue", "big=large, huge, vast|sad=low, down, blue"},
	{"Lemon: sour, yellow, oval\nCat: a pet", "Lemon=sour, yellow, oval|Cat=a pet"},
	{"term\nterminal\nperm", "term|terminal|perm"},
	{"Name\nGame\nSame", "Name|Game|Same"},
	{"Monday\ncat\ndog", "Monday|cat|dog"},
	{"cat\nword\ndog", "cat|word|dog"},
	{"word", "word"},
	{"word, cat, dog", "word|cat|dog"},
	{"Cat\n\nDog\n\nEmu\n", "Cat|Dog|Emu"},
	{"cat\n\ndog\nemu", three},
	{"cat\ndog\n\nLondon\nemu", "cat|dog|London|emu"},
	{"New York\nParis\nRome", "New York|Paris|Rome"},
	{"ice cream\ncake\npie", "ice cream|cake|pie"},
	{"1. word\n2. term\n3. list", "word|term|list"},
	{"word\ta unit of language\nterm\tpart of a year", "word=a unit of language|term=part of a year"},
	{"house,casa\nword,palabra\ndog,perro", "house=casa|word=palabra|dog=perro"},
	{"Name: what you are called\nDate: a sweet fruit", "Name=what you are called|Date=a sweet fruit"},
	{"week: seven days\nlist: cat, dog, emu", "week=seven days|list=cat, dog, emu"},

	// Hints.
	{"cat – it purrs\ndog—big, and barks\nemu -- a bird", hinted},
	{"cat: it purrs\ndog: big, and barks\nemu:a bird", hinted},
	{"cat = it purrs\ndog -> big, and barks\nemu → a bird", hinted},
	{"cat- it purrs\ndog -big, and barks\nemu (a bird)", hinted},
	{"cat, it purrs\ndog, big, and barks\nemu, a bird", hinted},
	{"cat    it purrs\ndog    big, and barks\nemu    a bird", hinted},
	{
		"cat-it purrs loudly\ndog-big, and barks\nemu-a large bird",
		"cat=it purrs loudly|dog=big, and barks|emu=a large bird",
	},
	{"1. **cat** - it purrs\n2. *dog*: big, and barks\n3. [emu](https://example.org/emu) - a `bird`", hinted},
	{"1.\tcat\tit purrs\n2.\tdog\tbig, and barks\n3.\temu\ta bird", hinted},
	{"cat (n.) - it purrs\ndog (n.) - it barks", "cat=(n.) it purrs|dog=(n.) it barks"},
	{"1. bat - an animal 2. a club\n2. cat - a pet", "bat=an animal 2. a club|cat=a pet"},
	{"well-known - famous\nforget-me-not - a flower - blue", "well-known=famous|forget-me-not=a flower - blue"},
	{"cat\ndog - it barks\nemu\nfox\ngnu", "cat|dog=it barks|emu|fox|gnu"},
	{
		"cat - a ___ and mouse game\ndog - It barks at the postman.",
		"cat=a ___ and mouse game|dog=It barks at the postman.",
	},
	{"cat,it purrs;dog,it barks;emu,a bird", "cat=it purrs|dog=it barks|emu=a bird"},
	{"cat\tit purrs;dog\tit barks;emu\ta bird", "cat=it purrs|dog=it barks|emu=a bird"},
	{"cat - pet\ncat - animal", "cat=animal / cat - pet"},

	{"cat кошка\nice cream мороженое\ndog-собака", "cat=кошка|ice cream=мороженое|dog=собака"},
	{"cat [kæt] кошка\nmoth [mɒθ] моль", "cat=(kæt) кошка|moth=(mɒθ) моль"},
	{"actual(ly)\nforward(s)\ncat(gato)", "actual|forward|cat=gato"},

	// Phrases, and words with spaces between.
	{"don’t\nice\u00a0cream\nco\u00adop\u200b\n‘tis", "don't|ice cream|coop|'tis"},
	{"piece of cake\nbreak a leg\nunder the weather", "piece of cake|break a leg|under the weather"},
	{"New York City\nSalt Lake City\nRio de Janeiro", "New York City|Salt Lake City|Rio de Janeiro"},
	{"How are you?\nGood morning!\nYes, please", "How are you?|Good morning!|Yes, please"},
	{"Apollo 13\nToy Story\nJaws", "Apollo 13|Toy Story|Jaws"},
	{"ice cream", "ice cream"},
	{"cat dog emu\nfox gnu owl\nyak", three + "|fox|gnu|owl|yak"},
	{
		"the of and to in is you that it he was for on are as with his they at be this",
		"the|of|and|to|in|is|you|that|it|he|was|for|on|are|as|with|his|they|at|be|this",
	},
	{"cat, ice cream, dog, and emu.", "cat|ice cream|dog|emu"},
	{"une école – un élève – le cœur – être", "une école|un élève|le cœur|être"},
	{
		"the and was cat\nhave like dog come\nwere there emu one",
		"the|and|was|cat|have|like|dog|come|were|there|emu|one",
	},
	{"in the long run\non the other hand\nout of the blue", "in the long run|on the other hand|out of the blue"},
	{"cat / dog / emu / fox", three + "|fox"},
	{"ねこ、いぬ、とり", "ねこ|いぬ|とり"},
	{"१. किताब\n२. पानी", "किताब|पानी"},
	{"\x1b[1;31mcat\x1b[0m\ndog - \x1b]0;title\apet\ne\u009bmu\nfox", "cat|dog=pet|fox / e mu"},
	{
		"How are you?\nWho is it?\nSee you later.\nGood night!\nThank you very much.\nNice to meet you.",
		"How are you?|Who is it?|See you later|Good night! / Thank you very much.|Nice to meet you.",
	},
	{"cat,\ndog,\nemu.", three},
	{"cat;dog\temu,fox,\n", three + "|fox"},
	{"cat\ndog, emu\nfox\ngnu", three + "|fox|gnu"},
	{"cat\tdog\temu\nfox\tgnu\towl\nyak", three + "|fox|gnu|owl|yak"},
	{"'cat', \"dog\", “emu”", three},
	{"\"cat\ndog\nemu\nf\"ox", "dog|emu / \"cat|f\"ox"},
	{"pêche\npéché\ncat", "péché|cat / pêche"},

	// Counts and flags.
	{"900 cat\n80 dog\n7 emu", three},
	{"cat 1,900 0.5%\ndog 80 0.1%\nemu 7 0.0%", three},
	{"cat: 900\ndog: 80\nemu: 7", three},
	{"900\tcat\n80\tdog\n7\temu", three},
	{"Rank,Lemma,Frequency\n1,cat,900\n2,dog,80\n3,emu,7", three + " / Rank,Lemma,Frequency"},
	{"3\ncat/12,345\ndog/SM\tpo:noun\nemu", three + " / 3"},
	{"cat/S\ndog/SM\nemu", three},

	// Tables.
	{"sep=;\r\nword;hint\r\ncat;it purrs\r\ndog;big, and barks\r\nemu;a bird\r\n", hinted + " / word;hint"},
	{"cat;it purrs\ndog;big, and barks\nemu;a bird", hinted},
	{"cat,\"it\npurrs\"\n\"dog\" , \"big, and barks\"\nemu,a bird", hinted},
	{"Clue,Answer\nit purrs,cat\n\"big, and barks\",dog\na bird,emu", hinted + " / Clue,Answer"},
	{"it purrs loudly\tcat\nit barks loudly\tdog", "cat=it purrs loudly|dog=it barks loudly"},
	{"#,Word,Hint\n1,cat,pet\n2,dog,\n3,,none\n,,\n", "cat=pet|dog / #,Word,Hint|3,,none"},
	{"word,hint\ncat\ndog\nemu\nfox,red", three + "|fox=red / word,hint"},
	{"Words\nMade on,1 May\n\nhint,word\npet,cat\n", "cat=pet / Words|Made on,1 May|hint,word"},
	{"Animals,,\n,,\n,Word,Hint\n,cat,pet\n,dog,friend", "cat=pet|dog=friend / Animals|,Word,Hint"},
	{"Animal,Sound\ncat,meow\ndog,woof", "cat=meow|dog=woof / Animal,Sound"},
	{"pet,cat\npet,dog\nbird,emu\nbird,owl", "cat=pet|dog=pet|emu=bird|owl=bird"},
	{
		"cat,noun,it purrs\ndog,noun,it barks\nemu,noun,a bird",
		"cat=it purrs|dog=it barks|emu=a bird / noun, noun, noun",
	},
	{"cat,noun,gato\nrun,verb,correr\ndog,noun,perro", "cat=gato|run=correr|dog=perro / noun, verb, noun"},
	{"go\twent\tидти\nsee\tsaw\tвидеть", "go=went|see=saw / идти, видеть"},
	{"Spellings\tMonday\tTuesday\ncat\t\t\ndog\t\t\nemu\t\t", three + " / Spellings Monday Tuesday"},
	{"Week 1,Week 2\ncat,emu\ndog,fox", "cat|emu|dog|fox / Week 1,Week 2"},
	{"word,hint\ncat,pet\nword,hint\ndog,friend", "cat=pet|dog=friend / word,hint|word,hint"},
	{"size,hint,word\n5\" long,\"a pet, small\",cat\n", "cat=a pet, small / size|size,hint,word"},
	{"one | two\n:-- | --:\ncat | pet\ndog | friend", "cat=pet|dog=friend / one | two"},
	{
		"#separator:Semicolon\n#html:true\n#guid column:1\n#tags column:4\nxYz;<b>cat</b>;\"it<br>purrs&nbsp;[sound:a.mp3]\";pets\n",
		"cat=it purrs",
	},
	{"<b>cat</b>\tit purrs\n<b>dog</b>\tit barks", "cat=it purrs|dog=it barks"},

	// JSON and property lists.
	{`["cat", "dog", "emu"]`, three},
	{`['cat', 'dog', 'emu']`, three},
	{"[\n\"cat\",\n\"dog\",\n\"emu\",\n]", three},
	{`(cat, "dog", emu)`, three},
	{`["word", 42, null, true, "1. cat"]`, "word|1. cat / 42|null|true"},
	{`{"cat": "it purrs", "dog": "big, and barks", "emu": "a bird"}`, hinted},
	{`{"cat": 900, "dog": 80, "emu": 7}`, three},
	{`{"cat": {"pos": "n", "definition": "it purrs"}}`, "cat=it purrs"},
	{`{"1": "cat", "2": "dog", "3": "emu"}`, three},
	{`[{"id": 1, "clue": "it purrs", "Word": "cat"}, {"id": 2, "word": "dog"}]`, "cat=it purrs|dog"},
	{`[{"fr": "chat", "de": "Katze"}, {"fr": "chien", "de": "Hund"}]`, "chat=Katze|chien=Hund"},
	{"{\"word\": \"cat\"}\n{\"word\": \"dog\"}\n", "cat|dog"},
	{`[["cat", "it purrs"], ["dog", "it barks"]]`, "cat=it purrs|dog=it barks"},
	{`[["word", "hint"], ["cat", "it purrs"]]`, "cat=it purrs / word, hint"},
	{`{"pets": ["cat", "dog"], "birds": ["emu", "owl"]}`, three + "|owl / pets|birds"},
	{`{"name": "Pets", "words": {"cat": "it purrs"}}`, "cat=it purrs / name: Pets"},
	{`{"words": [{"word": "cat"}], "skipped": []}`, "cat / skipped"},
	{"<dict><key>v</key><true/><key>Words</key><array><string>cat</string></array></dict>", "cat / v"},
	{"<dict><key>cat</key><array/><key>dog</key><array><string>it barks</string></array></dict>", "cat|dog=it barks"},
	{"<array><!-- <string>x</string> --><string><![CDATA[cat]]></string><string/></array>", "cat"},
	{"<array><string>r & b</string><string>don&apos;t</string></array>", "r & b|don't"},
	{"<?xml version='1.0' encoding='ISO-8859-1'?><array><string>caf\xe9</string></array>", "café"},
}

func TestListsAreReadAsPeopleWriteThem(t *testing.T) {
	for _, shape := range shapes {
		reading, err := words.Read([]byte(shape[0]), preview.Choices{})
		if err != nil || brief(reading) != shape[1] {
			t.Errorf("%q\n gives %q, %v\n  want %q", shape[0], brief(reading), err, shape[1])
			continue
		}
		expectToReadBack(t, reading)
	}
}

func TestHeadingsAreKnownInTenLanguages(t *testing.T) {
	for heading := range strings.FieldsSeq(`word;hint palabra;pista palavra;dica mot;indice wort;hinweis
		parola;indizio słowo;podpowiedź kelime;ipucu слово;подсказка слово;підказка KELİME;İPUCU`) {
		reading := must.Get(read([]byte(heading + "\nCat;Pet\nDog;Friend")))(t)
		if brief(reading) != "Cat=Pet|Dog=Friend / "+heading {
			t.Errorf("%s gives %s", heading, brief(reading))
		}
	}
}

func TestTheTitleIsTheFirstHeadingAboveTheList(t *testing.T) {
	for text, want := range map[string]string{
		"Name: ____\n# Week 3\n## Pets\ncat\ndog": "Week 3",
		"Word\ncat\ndog":                     "",
		"cat\n# Birds\nemu":                  "",
		`{"title": "Pets", "list": ["cat"]}`: "Pets",
	} {
		title := must.Get(read([]byte(text)))(t).Title
		if title != want {
			t.Errorf("%q has the title %q", text, title)
		}
	}
}

func TestThePlayersChoicesSettleWhatIsAmbiguous(t *testing.T) {
	const pairs = "cat,chat\ndog,chien\n"
	for _, c := range []struct {
		text    string
		choices preview.Choices
		want    string
		words   int
	}{
		{pairs, preview.Choices{Column: 2}, "chat=cat|chien=dog", 2},
		{pairs, preview.Choices{Column: 3}, "cat|chat|dog|chien", 4},
		{pairs, preview.Choices{Struck: []string{"cat"}}, "cat=chat|dog=chien", 1},
		{pairs, preview.Choices{Struck: []string{"cat", "dog"}}, "cat=chat|dog=chien", 0},
		{"cat,chat,gato\ndog,chien,perro", preview.Choices{Column: 3}, "gato=cat|perro=dog / chat, chien", 2},
		{"red blood cell\nwhite blood cell", preview.Choices{Column: 1}, "red blood cell|white blood cell", 2},
		{"cat dog\nemu fox", preview.Choices{Column: preview.EveryColumn}, "cat|dog|emu|fox", 4},
		{"cat,1\ndog,2", preview.Choices{Column: 2}, " / 1|2", 0},
	} {
		reading := must.Get(words.Read([]byte(c.text), c.choices))(t)
		if brief(reading) != c.want || reading.List.Words != c.words || len(reading.Columns) == 0 {
			t.Errorf(
				"%q with %v gives %q, %d words, columns %q",
				c.text,
				c.choices,
				brief(reading),
				reading.List.Words,
				reading.Columns,
			)
		}
	}
	columns := must.Get(read([]byte(pairs)))(t).Columns
	if !slices.Equal(columns, []string{"cat, dog", "chat, chien"}) {
		t.Errorf("the columns are %q", columns)
	}
}

func TestProseIsNotAList(t *testing.T) {
	for _, text := range []string{
		"Hello everyone,\nWe are going to the farm on Tuesday.\nPlease bring boots and a coat.\nMany thanks\nMrs Hill",
		"When the rain stopped, we went out into the yard, where the hens were already\nscratching about, and the dog, who had slept all day, came along to see what\nthere was to be had. Nobody, not even the cat, stayed in the house that evening.",
		"This week we are learning about farms, animals and the food that we eat.",
		"Sadly, the trip to the farm has been put off until the spring.",
		"We are learning about farms this week.",
	} {
		expectError(t, []byte(text), "does not look like a list")
	}
}

// expectToReadBack checks that a list, written out for editing, is read as the same list.
func expectToReadBack(t *testing.T, reading preview.Reading) {
	t.Helper()
	text := must.Get(words.Text(reading.List.Packed))(t)
	again, err := read([]byte(text))
	if err != nil || again.List.Words != reading.List.Words ||
		!slices.Equal(sortedWords(t, again.List), sortedWords(t, reading.List)) {
		t.Errorf("%q, written as %q, reads back as %q, %v", brief(reading), text, brief(again), err)
	}
}

// sortedWords gives a list's words in an order that does not depend on the alphabet that it was packed for.
func sortedWords(t *testing.T, list preview.List) []string {
	all := wordsOf(t, list.Packed)
	slices.Sort(all)
	return all
}

func TestAListIsWrittenPlainlyForEditing(t *testing.T) {
	for list, want := range map[string]string{
		"dog,friend\ncat,pet": "cat - pet\ndog - friend\n",
		"zebra\nword":         "Word - Hint\n- word\n- zebra\n",
	} {
		text := must.Get(words.Text(must.Get(read([]byte(list)))(t).List.Packed))(t)
		if text != want {
			t.Errorf("%q is written as %q", list, text)
		}
	}
}
