// Command bare is the least that an Ebitengine window can be, for comparison.
package main

import (
	"image/color"
	"log"

	"github.com/hajimehoshi/ebiten/v2"
)

type blank struct{}

func (blank) Update() error              { return nil }
func (blank) Draw(screen *ebiten.Image)  { screen.Fill(color.White) }
func (blank) Layout(w, h int) (int, int) { return w, h }

func main() {
	ebiten.SetWindowSize(901, 506)
	log.Fatal(ebiten.RunGame(blank{}))
}
