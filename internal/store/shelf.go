package store

import (
	"strconv"
	"strings"
)

// shelfPrefix begins the key of a pref that puts an asset on the shelf. The game's id and the asset's name follow.
const shelfPrefix = "shelf."

// Shelved is an asset with a name that a player gave it, such as a word list. Each is one pref, which any number
// of profiles may have. It is on the device's shelf, for every profile to use, while any of them has it.
//
// Its key comes from what it holds, so an edit makes another. Two windows that edit one therefore lose nothing.
type Shelved struct {
	Game, Asset string
	// Name is one line. It is "" if nobody has named it.
	Name string
	// Size counts what it holds. It is 0 if that is not known.
	Size    int
	AddedAt int64
}

// Key returns that of its pref.
func (s Shelved) Key() string { return shelfPrefix + s.Game + "." + s.Asset }

// Value returns that of its pref.
func (s Shelved) Value() string {
	return strconv.FormatInt(s.AddedAt, 10) + " " + strconv.Itoa(s.Size) + " " + s.Name
}

// IsShelf reports whether a pref puts an asset on the shelf or, being empty, once did.
func (p Pref) IsShelf() bool { return strings.HasPrefix(p.Key, shelfPrefix) }

// Shelved returns what a pref puts on the shelf, if anything.
func (p Pref) Shelved() (item Shelved, found bool) {
	if !p.IsShelf() {
		return item, false
	}
	item.Game, item.Asset, found = strings.Cut(strings.TrimPrefix(p.Key, shelfPrefix), ".")
	fields := strings.SplitN(p.Value, " ", 3)
	if !found || len(fields) != 3 {
		return Shelved{}, false
	}
	// A number that cannot be read counts as one that is not known.
	item.AddedAt, _ = strconv.ParseInt(fields[0], 10, 64)
	item.Size, _ = strconv.Atoi(fields[1])
	item.Name = fields[2]
	return item, true
}

// Asset returns the name of the asset that a pref keeps, if it keeps one. Any pref may choose an asset by having
// its name as the value.
func (p Pref) Asset() string {
	if item, found := p.Shelved(); found {
		return item.Asset
	}
	return p.Value
}
