package link

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// ListPrefix starts the route of a [List].
const ListPrefix = "l/"

// MaxListName is the most characters that a list's name has.
const MaxListName = 40

// List is something from a game's shelf, such as a word list, with all that it holds.
type List struct {
	Game, Name string
	// Asset is in the game's own form. Whether it is sound is for the game to find.
	Asset string
}

// Route returns what follows "#/".
func (l List) Route() string {
	return ListPrefix + pack([]byte(l.Game+"\n"+CleanListName(l.Name)+"\n"+l.Asset))
}

// Within returns a link to the arcade at an address, or "" if that would be longer than a length.
func (l List) Within(address string, length int) string {
	// Nothing this large is read back whole, and it would be slow to pack.
	if len(l.Asset) > maxBody/2 {
		return ""
	}
	link := address + "#/" + l.Route()
	if len(link) > length {
		return ""
	}
	return link
}

// ParseList reads an untrusted route.
func ParseList(route string) (List, error) {
	body, err := unpack(route, ListPrefix)
	if err != nil {
		return List{}, err
	}
	fields := strings.SplitN(string(body), "\n", 3)
	if len(fields) != 3 || len(body) == maxBody {
		return List{}, ErrDamaged
	}
	return List{Game: fields[0], Name: CleanListName(fields[1]), Asset: fields[2]}, nil
}

// CleanListName returns a name as one short line, with nothing in it that could disturb the text around it.
func CleanListName(name string) string {
	name = strings.ToValidUTF8(name[:min(len(name), 4*utf8.UTFMax*MaxListName)], "")
	isGap := func(r rune) bool {
		isDirection := r >= '\u202a' && r <= '\u202e' || r >= '\u2066' && r <= '\u2069'
		return unicode.IsSpace(r) || unicode.IsControl(r) || isDirection
	}
	characters := []rune(strings.Join(strings.FieldsFunc(name, isGap), " "))
	return strings.TrimSpace(string(characters[:min(len(characters), MaxListName)]))
}
