//go:build !js

package wordfile

import "pocketarcade/internal/games/hangman/words/sheet"

var convertSheet = sheet.Convert
