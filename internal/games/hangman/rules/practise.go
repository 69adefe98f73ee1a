package rules

import (
	"pocketarcade/internal/games/hangman/rules/practise"
	"pocketarcade/internal/sim"
)

// PractiseVersions lists every version of Practise, oldest first. Each keeps the shipped lists that it began with.
var PractiseVersions = []*sim.Rules{practise.Version1(v1.languageOption(), v1.openLexicon)}
