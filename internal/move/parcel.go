// Package move takes a browser's players from a server's numeric address to its name. A browser keeps
// data apart for each address, so the data goes by way of the server, sealed with a key that the
// server is never sent.
//
// There are three steps, each in a load of the page: [Pack] at the old address, [Unpack] at the new
// one, and [Clear] at the old one again. A move may be cut short anywhere and begun again.
package move

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/rand"
	"encoding/hex"
	"errors"
)

// Parcel is sealed data, and the key that opens it.
type Parcel struct {
	Sealed []byte
	Key    string
}

var errBadParcel = errors.New("the parcel cannot be opened")

const (
	secretBytes = 16
	// secretLength is the length of a key, a batch's name or a receipt, in hexadecimal.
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
	_, _ = rand.Read(secret) // It never returns an error.
	return hex.EncodeToString(secret)
}

// cipherFor returns the cipher of a key and its nonce. Each key seals one parcel, so the nonce is zero.
func cipherFor(key string) (aead cipher.AEAD, nonce []byte, err error) {
	block, err := aes.NewCipher([]byte(key))
	if err != nil {
		return nil, nil, err
	}
	aead, err = cipher.NewGCM(block)
	if err != nil {
		return nil, nil, err
	}
	return aead, make([]byte, aead.NonceSize()), nil
}

func (c contents) seal() (Parcel, error) {
	key := newSecret()
	aead, nonce, err := cipherFor(key)
	if err != nil {
		return Parcel{}, err
	}
	plain := append([]byte(c.batch+c.receipt), c.export...)
	return Parcel{Sealed: aead.Seal(nil, nonce, plain, nil), Key: key}, nil
}

func (p Parcel) open() (contents, error) {
	aead, nonce, err := cipherFor(p.Key)
	if err != nil {
		return contents{}, errBadParcel
	}
	plain, err := aead.Open(nil, nonce, p.Sealed, nil)
	if err != nil || len(plain) < 2*secretLength {
		return contents{}, errBadParcel
	}
	return contents{
		batch:   string(plain[:secretLength]),
		receipt: string(plain[secretLength : 2*secretLength]),
		export:  plain[2*secretLength:],
	}, nil
}
