package rooms

import (
	"context"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"slices"
	"strconv"
	"strings"

	"pocketarcade/internal/decency"
	"pocketarcade/internal/server/boards"
)

// A code is six digits, since digits are hard to mishear in any language and have no case.
const (
	codeLength = 6
	firstCode  = 100_000
	codeCount  = 900_000
)

// unfitNumbers would make a class giggle, or worse, as they are or upside down on a calculator.
var unfitNumbers = []string{"69", "67", "88", "420", "455", "666", "911", "7175", "7734", "8008", "1312"}

var lookAlikes = strings.NewReplacer(
	"o", "0", "i", "1", "l", "1", "z", "2", "s", "5", "g", "6", "b", "8", " ", "", "-", "",
)

// CleanCode returns the code that somebody meant by what they typed, and whether a room could have it.
func CleanCode(typed string) (code string, isPossible bool) {
	code = lookAlikes.Replace(strings.ToLower(typed))
	return code, len(code) == codeLength && strings.Trim(code, "0123456789") == ""
}

func newCode() string {
	for {
		code := strconv.FormatUint(firstCode+randomNumber()%codeCount, 10)
		isUnfit := slices.ContainsFunc(unfitNumbers, func(number string) bool { return strings.Contains(code, number) })
		if !isUnfit && decency.FitName(code) {
			return code
		}
	}
}

// unusedCode ends quickly, because maxRooms is a small share of the codes.
func unusedCode(ctx context.Context, tx boards.RoomTx) (string, error) {
	for {
		code := newCode()
		_, err := tx.Room(ctx, code)
		if errors.Is(err, boards.ErrNotFound) {
			return code, nil
		}
		if err != nil {
			return "", err
		}
	}
}

func randomNumber() uint64 {
	var random [8]byte
	_, _ = rand.Read(random[:]) // It never fails.
	return binary.BigEndian.Uint64(random[:])
}

func isHex(text string) bool { return strings.Trim(text, "0123456789abcdef") == "" }
