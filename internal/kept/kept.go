// Package kept holds what a device and a server agree on about a kept player, which is one whose games the
// server has a copy of. The copy is a set of items. To the server each is only a key and some bytes.
package kept

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"
	"unicode"
	"unicode/utf8"
)

// These limit what a server keeps of one player.
const (
	MaxBytes = 32 << 20
	MaxItems = 20_000
	// MaxItemBytes lets one item, in base64, fit the body of a request.
	MaxItemBytes = 1400 << 10
	maxKeyBytes  = 200
)

// IconKey is the one item that a server looks into. It names the player's icon, which the boards show.
const IconKey = "pref:icon"

// Hash tells one value of an item from another. An empty value, which marks a removal, has an empty hash.
func Hash(value []byte) string {
	if len(value) == 0 {
		return ""
	}
	sum := sha256.Sum256(value)
	return hex.EncodeToString(sum[:8])
}

// IsKey reports whether an item may have a key. A key is a kind and a name, with a colon between them.
func IsKey(key string) bool {
	isText := utf8.ValidString(key) && !strings.ContainsFunc(key, unicode.IsControl)
	return isText && len(key) <= maxKeyBytes && strings.Contains(key, ":")
}
