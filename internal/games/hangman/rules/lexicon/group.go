package lexicon

// Group is the entries of one length and one shape. They have the same given characters in
// the same places, so only their letters tell them apart.
type Group struct {
	// Words holds their letters as codes, in order. See [Alphabet.Code].
	Words    []string
	alphabet *Alphabet
	shape    string
	// entries leaves out each word that has no hint and is written just as its codes read.
	entries map[string]Entry
}

func (g *Group) add(spelt Spelt) {
	codes := make([]byte, 0, len(spelt.indexes))
	for _, index := range spelt.indexes {
		codes = append(codes, byte(index))
	}
	word := string(codes)
	g.Words = append(g.Words, word)
	if spelt.Entry != (Entry{Word: word}) {
		g.entries[word] = spelt.Entry
	}
}

// Alphabet returns the alphabet of the group's list.
func (g Group) Alphabet() *Alphabet { return g.alphabet }

// Entry returns one of the words as it was written, with its hint.
func (g Group) Entry(word string) Entry {
	entry, ok := g.entries[word]
	if ok {
		return entry
	}
	return Entry{Word: word}
}

// Tiles returns the tiles of one of the words.
func (g Group) Tiles(word string) []Tile {
	tiles, _ := g.alphabet.Tiles(g.Entry(word).Word) // It was checked when it was decoded.
	return tiles
}

// Shown returns one of the words as its tiles show it, in lower case.
func (g Group) Shown(word string) string { return shownBy(g.Tiles(word)) }
