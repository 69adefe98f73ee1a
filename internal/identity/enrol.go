package identity

import (
	"crypto/ed25519"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"errors"
)

// Server is a score server as a player knows it.
type Server struct {
	// ID is chosen at random with its database.
	ID string
	// Address is the one that the player dialled, which no server can choose.
	Address string
}

// Token returns the player's bearer token for one server. It tells nothing about
// the secret, or about the token for another.
func (s Secret) Token(server Server) string {
	mac := hmac.New(sha256.New, s[:])
	mac.Write([]byte("pocket arcade token\n" + server.ID + "\n" + server.Address))
	return hex.EncodeToString(mac.Sum(nil))
}

// HashToken returns what a server keeps of a token.
func HashToken(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}

// Enrolment asks one server to accept a token as a player's. Its keys and hashes
// are in hex.
type Enrolment struct {
	Server                          Server
	PublicKey, TokenHash, Signature string
}

// Enrol returns the player's signed request to a server.
func (s Secret) Enrol(server Server) Enrolment {
	key := ed25519.NewKeyFromSeed(s[:])
	e := Enrolment{
		Server:    server,
		PublicKey: hex.EncodeToString(key[ed25519.SeedSize:]),
		TokenHash: HashToken(s.Token(server)),
	}
	e.Signature = hex.EncodeToString(ed25519.Sign(key, e.statement()))
	return e
}

func (e Enrolment) statement() []byte {
	return []byte("pocket arcade enrolment\n" + e.Server.ID + "\n" + e.Server.Address + "\n" + e.TokenHash)
}

// Verify returns the player who signed it.
func (e Enrolment) Verify() (ID, error) {
	public, keyErr := hex.DecodeString(e.PublicKey)
	signature, signatureErr := hex.DecodeString(e.Signature)
	isWellFormed := keyErr == nil && signatureErr == nil && len(public) == ed25519.PublicKeySize
	if !isWellFormed || !ed25519.Verify(public, e.statement(), signature) {
		return ID{}, errors.New("was not made with that key for this server")
	}
	return idOf(public), nil
}
