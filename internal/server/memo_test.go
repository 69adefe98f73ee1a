package server

import "testing"

func TestAMemoKeepsToItsRoom(t *testing.T) {
	m := newMemo[int, string](100)
	for key := range 1000 {
		m.put(key, "value", 30)
		_, found := m.get(key)
		if !found || len(m.values) > 3 {
			t.Fatalf("after %d values it holds %d, and found is %v", key+1, len(m.values), found)
		}
	}
}
