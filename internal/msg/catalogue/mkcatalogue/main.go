// Command mkcatalogue prints the English catalogue, for translators.
package main

import (
	"log"
	"os"

	"pocketarcade/internal/msg/catalogue"
)

func main() {
	log.SetFlags(0)
	english, err := catalogue.English()
	if err != nil {
		log.Fatal(err)
	}
	_, err = os.Stdout.Write(english.Encode())
	if err != nil {
		log.Fatal(err)
	}
}
