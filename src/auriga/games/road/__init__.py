"""Road: armed cars on a highway that unrolls ahead and vanishes behind. `docs/road.md` has rules T1 to T32."""
