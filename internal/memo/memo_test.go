package memo_test

import (
	"strconv"
	"testing"

	"pocketarcade/internal/memo"
)

func TestAFullMemoryForgetsWhatWasUsedLongestAgo(t *testing.T) {
	memory := memo.NewMemory(35_000)
	for i := range 10 {
		memory.Keep(strconv.Itoa(i), i, 10_000)
		memory.Recall("0")
	}
	for key, want := range map[string]any{"0": 0, "1": nil, "7": nil, "8": 8, "9": 9} {
		if got := memory.Recall(key); got != want {
			t.Errorf("%s holds %v, want %v", key, got, want)
		}
	}
}

func TestReplacingAValueGivesItsRoomBack(t *testing.T) {
	memory := memo.NewMemory(25_000)
	memory.Keep("other", true, 10_000)
	for i := range 10 {
		memory.Keep("same", i, 10_000)
	}
	if memory.Recall("other") != true || memory.Recall("same") != 9 {
		t.Errorf("it holds %v and %v", memory.Recall("other"), memory.Recall("same"))
	}
}

func TestAValueLargerThanTheMemoryIsNotKept(t *testing.T) {
	memory := memo.NewMemory(1000)
	memory.Keep("large", true, 2000)
	memory.Keep("small", true, 10)
	if memory.Recall("large") != nil || memory.Recall("small") != true {
		t.Errorf("it holds %v and %v", memory.Recall("large"), memory.Recall("small"))
	}
}

func TestForgettingAValueGivesItsRoomBack(t *testing.T) {
	m := memo.New[string, int](2)
	m.Put("kept", 1, 1)
	m.Put("forgotten", 2, 1)
	m.Forget("forgotten")
	m.Put("new", 3, 1)
	for key, want := range map[string]bool{"kept": true, "forgotten": false, "new": true} {
		if _, found := m.Get(key); found != want {
			t.Errorf("%s is found: %v", key, found)
		}
	}
}
