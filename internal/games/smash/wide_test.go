package smash_test

import (
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/games/smash"
	"pocketarcade/internal/games/smash/rules"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/uitest"
)

func TestOnAWideStageASpiderIsHitWhereItIsShown(t *testing.T) {
	a := apptest.Open(t, smash.Game)
	a.Resize(uitest.Laptop)
	a.Begin(smash.Game)
	state := a.Play.State().(*rules.State)
	for len(state.Spiders) == 0 || state.Spiders[0].Box().Y < 250 {
		a.Step()
	}
	kitchen := a.Find("Kitchen").Box
	spider := state.Spiders[0].Box()
	pressAt := func(x, y int) {
		a.Step(uitest.Touch(kitchen.At(float64(x)/rules.Width, float64(y)/rules.Height))...)
	}

	a.Step(uitest.Touch(ui.Pt(kitchen.X-20, 300))...)
	if state.Misses != 0 {
		t.Error("a press on the scenery counted as a miss")
	}
	pressAt(spider.X+spider.W/2, spider.Y+spider.H+8)
	if state.Kills != 0 {
		t.Error("a press below the spider hit it")
	}
	pressAt(spider.X+spider.W-4, spider.Y+spider.H-4)
	if state.Kills != 1 {
		t.Error("a press on the spider's corner missed it")
	}
}
