// Package preview describes how a word list has been read. It is apart from the reader so that the
// browser's first download can have it.
package preview

import "pocketarcade/internal/msg"

// EveryColumn is the choice of column that makes every cell a word. So is the number after the last column.
const EveryColumn = -1

// Choices are what a player settles in the preview. The zero value leaves it all to the reader.
type Choices struct {
	// Column is the column that holds the words, counting from 1, or 0 for the reader to choose.
	Column int
	// Struck holds the Word of each entry that is to be left out.
	Struck []string
	// Lines and FirstLine settle what the reader would have to [Guess].
	Lines, FirstLine Way
}

// Reading says how a file is read.
type Reading struct {
	// Title is the list's own title, if it has one.
	Title string
	// Entries are the different words, in the file's order. Struck ones are among them.
	Entries []Entry
	// Skipped is what is left out, such as headings.
	Skipped []Skip
	// Guesses are the points on which the file can be read in more ways than one. The player must be told of them.
	Guesses []Guess
	// Columns names each column of a table by its heading or its first cells. It is empty
	// if there is nothing to choose from. Column is the one that was used, counting from 1.
	Columns []string
	Column  int
	// List is what is played, and has the whole counts. Its Words is 0 if the choices leave no word.
	List List
}

// List is a player's own word list.
type List struct {
	// Packed is a run's Asset, and Hash is its Content.
	Packed, Hash string
	// Words counts the different words, and Skipped the entries that were left out.
	Words, Skipped int
}

// Entry is a word or a phrase as the file has it, with its hint.
type Entry struct {
	Word, Hint string
	Struck     bool
}

// Skip is something that is left out, and the reason, which starts in lower case.
type Skip struct {
	Entry string
	Why   msg.Message
}
