// Package move takes a browser's players from a server's numeric address to its name. A browser keeps
// data apart for each address, so the data goes by way of the server, sealed with a key that the
// server is never sent.
//
// There are three steps, each in a load of the page: [Pack] at the old address, [Unpack] at the new
// one, and [Clear] at the old one again. A move may be cut short anywhere and begun again.
package move

import (
	"crypto/rand"
	"encoding/hex"
	"errors"

	"golang.org/x/crypto/nacl/secretbox"
)

// Parcel is sealed data, and the key that opens it.
type Parcel struct {
	Sealed []byte
	Key    string
}

var errBadParcel = errors.New("the parcel cannot be opened")

const (
	secretBytes = 16
	// secretLength is the length of a batch's name or a receipt, in hexadecimal.
	secretLength = 2 * secretBytes
)

// contents is what a parcel holds.
type contents struct {
	// batch names the old address's data. It stays the same until that data is cleared.
	batch string
	// receipt is for the new address to hand back, once it has stored everything.
	receipt string
	export  []byte
}

func newSecret() string {
	secret := make([]byte, secretBytes)
	_, _ = rand.Reader.Read(secret) // It fills the buffer, or ends the program.
	return hex.EncodeToString(secret)
}

// Each key seals only one parcel, so the nonce can always be zero.
var nonce [24]byte

// seal uses NaCl's secretbox, because a page on plain http may not use the browser's own cryptography.
func (c contents) seal() Parcel {
	var key [32]byte
	_, _ = rand.Reader.Read(key[:]) // It fills the buffer, or ends the program.
	data := append([]byte(c.batch+c.receipt), c.export...)
	return Parcel{Sealed: secretbox.Seal(nil, data, &nonce, &key), Key: hex.EncodeToString(key[:])}
}

func (p Parcel) open() (contents, error) {
	key, err := hex.DecodeString(p.Key)
	if err != nil || len(key) != 32 {
		return contents{}, errBadParcel
	}
	data, ok := secretbox.Open(nil, p.Sealed, &nonce, (*[32]byte)(key))
	if !ok || len(data) < 2*secretLength {
		return contents{}, errBadParcel
	}
	return contents{
		batch:   string(data[:secretLength]),
		receipt: string(data[secretLength : 2*secretLength]),
		export:  data[2*secretLength:],
	}, nil
}
