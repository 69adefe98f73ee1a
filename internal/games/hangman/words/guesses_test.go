package words_test

import (
	"slices"
	"testing"

	"pocketarcade/internal/games/hangman/words"
	"pocketarcade/internal/games/hangman/words/preview"
	"pocketarcade/internal/must"
)

// doubts has texts, each followed by its readings: the reader's own, and then those that the player is offered.
var doubts = [][]string{
	// Hyphens.
	{"cat-gato\ndog-perro", "cat=gato|dog=perro", "cat-gato|dog-perro"},
	{"1. cat-gato\n2. ice cream-helado", "cat=gato|ice cream=helado", "cat-gato|ice cream-helado"},
	{"cat-gato, dog-perro", "cat=gato|dog=perro", "cat-gato|dog-perro"},
	{"cat-gato,\ndog-perro,\n", "cat=gato|dog=perro", "cat-gato|dog-perro"},
	{"cat - gato\ndog-perro\nfox - zorro", "cat=gato|dog=perro|fox=zorro", "cat=gato|dog-perro|fox=zorro"},
	{"chou-fleur\nporte-clés", "chou=fleur|porte=clés", "chou-fleur|porte-clés"},
	{"co-operate\nre-enter\nice-cream", "co-operate|re-enter|ice-cream", "co=operate|re=enter|ice=cream"},
	{"x-ray\nforget-me-not", "x-ray|forget-me-not", "x=ray|forget-me-not"},
	{"cat\nice-cream\ndog", "cat|ice-cream|dog"},
	{"\"chou-fleur\"\n\"porte-clés\"", "chou-fleur|porte-clés"},
	{"ice-cream,cold stuff\nhot-dog,\nx-ray,a picture", "ice-cream=cold stuff|hot-dog|x-ray=a picture"},

	// Spaces and columns.
	{"cat dog\nemu fox", "cat dog|emu fox", "cat|dog|emu|fox", "cat=dog|emu=fox"},
	{"cat dog\nemu\nfox\ngnu\nowl", "cat dog|emu|fox|gnu|owl", three + "|fox|gnu|owl"},
	{"cat dog emu\nfox gnu owl", three + "|fox|gnu|owl", "cat dog emu|fox gnu owl"},
	{"cat\tdog\nemu\tfox", "cat=dog|emu=fox", "cat|dog|emu|fox"},
	{"cat/gato\ndog/perro", "cat=gato|dog=perro", "cat|gato|dog|perro"},
	{"the cat\nthe dog", "the cat|the dog"},
	{"cat - gato\ndog - perro", "cat=gato|dog=perro"},

	// Colons.
	{"Star Wars: A New Hope", "Star Wars: A New Hope", "Star Wars=A New Hope"},
	{
		"Star Wars: A New Hope\nToy Story\nJaws",
		"Star Wars: A New Hope|Toy Story|Jaws",
		"Star Wars=A New Hope|Toy Story|Jaws",
	},
	{"Heat\nUp\nAlien: Romulus", "Heat|Up|Alien: Romulus", "Heat|Up|Alien=Romulus"},
	{
		"Star Wars: A New Hope - in space\nJaws - at sea",
		"Star Wars: A New Hope=in space|Jaws=at sea",
		"Star Wars=A New Hope - in space|Jaws=at sea",
	},
	{"France: Paris\nItaly: Rome", "France=Paris|Italy=Rome", "France: Paris|Italy: Rome"},
	{"Star Wars: A New Hope,in space\nJaws,at sea", "Star Wars: A New Hope=in space|Jaws=at sea"},
	{"Lemon: A sour fruit\nCat: A pet", "Lemon=A sour fruit|Cat=A pet"},
	{"Heat, Alien: Romulus, Up", "Heat|Alien: Romulus|Up", "Heat|Alien=Romulus|Up"},

	// Numbers.
	{"Apollo 13\nToy Story 3\nCars 2", "Apollo 13|Toy Story 3|Cars 2", "Apollo|Toy Story|Cars"},
	{"Cat 900\nDog 80", "Cat|Dog", "Cat 900|Dog 80"},
	{"1 Cat\n2 Dog", "Cat|Dog"},

	// Titles.
	{"Farm life\nCat\nDog", "Farm life|Cat|Dog", "Cat|Dog / Farm life"},
	{"creatures\ncat\ndog", "creatures|cat|dog", "cat|dog / creatures"},
	{"Creatures\ncat\ndog\nemu", three + " / Creatures", "Creatures|" + three},
	{"Name: ____\nCREATURES\ncat\ndog\nemu", three + " / Name: ____|CREATURES", "CREATURES|" + three + " / Name: ____"},
	{"Animals\nCat\nDog", "Cat|Dog / Animals", "Animals|Cat|Dog"},
	{"Wildlife\ncat\ndog\nemu", "Wildlife|" + three, three + " / Wildlife"},
	{"Planets\nEarth\nSaturn", "Planets|Earth|Saturn", "Earth|Saturn / Planets"},
	{"New York\ncat\ndog\nemu", three + " / New York", "New York|" + three},
	{"Week 3\ncat\ndog\nemu", three + " / Week 3"},
	{"Cat\nDog\nEmu", "Cat|Dog|Emu"},
}

func TestWhatIsInDoubtIsReportedAndCanBeReadTheOtherWays(t *testing.T) {
	for _, doubt := range doubts {
		var got []string
		var choices preview.Choices
		for {
			reading := must.Get(words.Read([]byte(doubt[0]), choices))(t)
			if slices.Contains(got, brief(reading)) {
				break
			}
			got = append(got, brief(reading))
			expectToReadBack(t, reading)
			if (len(reading.Guesses) > 0) != (len(doubt) > 2) {
				t.Errorf("%q has the guesses %v", doubt[0], reading.Guesses)
			}
			for _, guess := range reading.Guesses {
				choices = guess.Changed(choices)
			}
		}
		if !slices.Equal(got, doubt[1:]) {
			t.Errorf("%q\n gives %q\n  want %q", doubt[0], got, doubt[1:])
		}
	}
}
