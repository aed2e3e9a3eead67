demo-heading = Demo: { $rules }
demo-spoilt = An announced blow is spoilt
demo-spoilt-about = { $told } The other side saw it coming, and got there first.
demo-next = Next battle
demo-leave = Leave the demo
