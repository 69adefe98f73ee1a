// Command locate reads the traceback of a crash in a browser, and writes it with its functions, files and lines.
// Run it in a checkout of the commit that crashed, with the same release of Go:
//
//	go run ./internal/front/web/locate < console.txt
package main

import (
	"context"
	"fmt"
	"io"
	"log"
	"os"

	"pocketarcade/internal/front/web"
	"pocketarcade/internal/front/web/shrink"
)

func main() {
	traceback, err := io.ReadAll(os.Stdin)
	if err != nil {
		log.Fatal(err)
	}
	module, err := web.CompileWhole(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	located, err := shrink.Locate(module, string(traceback))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(located)
}
