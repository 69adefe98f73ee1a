// Package identity gives a player a secret and a public id derived from it,
// with no server involved.
package identity

import (
	"crypto/ed25519"
	"crypto/sha256"
	"encoding/hex"
	"fmt"

	"pocketarcade/internal/msg"
)

// Secret is the seed of the player's Ed25519 key, so a signature can prove it
// without giving it away.
type Secret [ed25519.SeedSize]byte

// ID names a player in public: the start of the SHA-256 of their public key.
type ID [16]byte

// ID derives the public id.
func (s Secret) ID() ID { return idOf(ed25519.NewKeyFromSeed(s[:])[ed25519.SeedSize:]) }

// Hex writes the secret out. It is not called String, so that no log or message prints one by accident.
func (s Secret) Hex() string { return hex.EncodeToString(s[:]) }

// ParseSecret reads a secret as Hex writes it.
func ParseSecret(text string) (secret Secret, ok bool) {
	raw, err := hex.DecodeString(text)
	if err != nil || len(raw) != len(secret) {
		return Secret{}, false
	}
	return Secret(raw), true
}

func idOf(publicKey []byte) ID {
	sum := sha256.Sum256(publicKey)
	return ID(sum[:len(ID{})])
}

func (id ID) String() string { return hex.EncodeToString(id[:]) }

// ParseID reads an id as String writes it.
func ParseID(text string) (ID, error) {
	raw, err := hex.DecodeString(text)
	if err != nil || len(raw) != len(ID{}) {
		return ID{}, msg.Error("player.bad-id", "{text} is not a player id", fmt.Sprintf("%.40q", text))
	}
	return ID(raw), nil
}
