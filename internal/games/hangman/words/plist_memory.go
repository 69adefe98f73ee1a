package words

import "pocketarcade/internal/msg"

// The library builds all that it is given in memory, with no limit on its depth or size. So
// a property list is measured first, and refused if it would take too much.
const (
	maxNesting = 64
	// maxMemory is in bytes. It leaves room for the rest of a process that is to stay under 250 MB.
	maxMemory = 220_000_000
)

// These are the bytes that the library takes for each part of a list, not counting its text.
// It builds a tree of its own, and then copies that into Go's slices and maps.
const (
	valueCost = 64
	arrayCost = 64
	// A Go map has room for eight keys from its first. A larger one leaves garbage as it grows.
	dictionaryCost      = 384
	smallDictionaryKeys = 8
	extraKeyCost        = 160
)

// wordCost is what an entry adds to the peak by the time that it is in the packed list.
const wordCost = 300

var errTooMuchMemory = msg.Error("hangman.file.too-much-memory",
	"a property list that would take more than 250 MB of memory to read; save the words one to a line instead")
