demo-heading = Demo: { $rules }
demo-next = Next battle
demo-leave = Leave the demo
