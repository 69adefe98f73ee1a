// Package move takes a browser's players from a server's numeric address to its name. A browser keeps
// data apart for each address, so the data goes by way of the server, sealed with a key that the
// server is never sent.
//
// There are three steps, each in a load of the page: [Pack] at the old address, [Unpack] at the new
// one, and [Clear] at the old one again. A move may be cut short anywhere and begun again.
package move

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"crypto/sha3"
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
	// secretLength is the length of half a key, a batch's name or a receipt, in hexadecimal.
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

// A parcel is encrypted with a stream from SHAKE256 and then signed with HMAC-SHA-256. The browser's program
// has both already, and AES-GCM would add 8 KB to its download. The key is two secrets, one for each.

// applyStream returns data encrypted or decrypted. Each key seals one parcel, so no nonce is needed.
func applyStream(key string, data []byte) []byte {
	stream := sha3.SumSHAKE256([]byte(key[:secretLength]), len(data))
	for i := range stream {
		stream[i] ^= data[i]
	}
	return stream
}

func sign(key string, encrypted []byte) []byte {
	mac := hmac.New(sha256.New, []byte(key[secretLength:]))
	mac.Write(encrypted)
	return mac.Sum(nil)
}

func (c contents) seal() Parcel {
	key := newSecret() + newSecret()
	data := applyStream(key, append([]byte(c.batch+c.receipt), c.export...))
	return Parcel{Sealed: append(sign(key, data), data...), Key: key}
}

func (p Parcel) open() (contents, error) {
	if len(p.Key) != 2*secretLength || len(p.Sealed) < sha256.Size+2*secretLength {
		return contents{}, errBadParcel
	}
	encrypted := p.Sealed[sha256.Size:]
	if !hmac.Equal(p.Sealed[:sha256.Size], sign(p.Key, encrypted)) {
		return contents{}, errBadParcel
	}
	data := applyStream(p.Key, encrypted)
	return contents{
		batch:   string(data[:secretLength]),
		receipt: string(data[secretLength : 2*secretLength]),
		export:  data[2*secretLength:],
	}, nil
}
