package userdata_test

import (
	"fmt"
	"testing"

	"pocketarcade/internal/must"
	"pocketarcade/internal/store"
	"pocketarcade/internal/store/export"
)

const chosenKey = "hangman.content"

func (w *window) shelve(name, asset string) store.Shelved {
	item := store.Shelved{Game: "hangman", Asset: asset, Name: name, Size: 2}
	w.Shelve(item, "the words of "+asset)
	w.settle()
	return item
}

// expectShelf reads the store afresh. It takes the name and the words of each list, with the latest first.
func (w *window) expectShelf(want string) {
	w.t.Helper()
	w.Refresh()
	w.settle()
	var got []string
	for _, item := range w.Shelf("hangman") {
		words := "nothing"
		for _, asset := range w.dump().Assets {
			if asset.Name == item.Asset {
				words = string(asset.Data)
			}
		}
		got = append(got, item.Name+": "+words)
	}
	if fmt.Sprint(got) != want {
		w.t.Errorf("the shelf has %v, want %s", got, want)
	}
}

func (w *window) importFrom(file []byte) export.Report {
	return must.Get(wait(w, w.Import(file)))(w.t)
}

func TestAListOutlivesItsMakerAndThenTravelsInAnExport(t *testing.T) {
	w := openWindow(t, t.TempDir(), 1)
	w.shelve("Week 1", "a")
	w.Delete(w.Profile().ID)
	w.expectShelf("[Week 1: the words of a]")
	file := must.Get(export.Encode(w.dump()))(t)

	other := openWindow(t, t.TempDir(), 2)
	other.shelve("Mine", "b")
	first := other.importFrom(file)
	second := other.importFrom(file)
	if first.Lists != 1 || second.Lists != 0 || len(other.Shelf("hangman")) != 2 {
		t.Errorf("the imports gave %+v and %+v", first, second)
	}
}

func TestAnImportBringsADeletedListBackAndDeletesNone(t *testing.T) {
	w := openWindow(t, t.TempDir(), 1)
	item := w.shelve("Week 1", "a")
	before := must.Get(export.Encode(w.dump()))(t)
	w.Unshelve(item, chosenKey, "")
	w.expectShelf("[]")
	if len(w.dump().Assets) > 0 {
		t.Error("its words are still on the device")
	}
	after := must.Get(export.Encode(w.dump()))(t)
	w.importFrom(before)
	w.importFrom(after)
	w.expectShelf("[Week 1: the words of a]")
}

func TestTwoWindowsThatEditOneListBothKeepTheirWork(t *testing.T) {
	folder := t.TempDir()
	left := openWindow(t, folder, 1)
	old := left.shelve("Week 1", "a")
	right := openWindow(t, folder, 2)
	for i, w := range []*window{left, right} {
		w.Shelve(
			store.Shelved{Game: "hangman", Asset: fmt.Sprint(i), Name: "Week 1", AddedAt: int64(i + 1)},
			fmt.Sprint(i),
		)
		w.Unshelve(old, chosenKey, "")
		w.settle()
	}
	left.expectShelf("[Week 1: 1 Week 1: 0]")
}

func TestAKeptPlayersListsFollowThem(t *testing.T) {
	h, phone := newHousehold(t)
	item := phone.shelve("Week 1", "a")
	must.Do(t, phone.sync())
	tablet := h.newDevice()
	tablet.expectShelf("[Week 1: the words of a]")

	item = tablet.shelve("Fruit", item.Asset)
	must.Do(t, tablet.sync(), phone.sync())
	phone.expectShelf("[Fruit: the words of a]")

	phone.Unshelve(item, chosenKey, "")
	must.Do(t, phone.sync(), tablet.sync())
	tablet.expectShelf("[]")
}
