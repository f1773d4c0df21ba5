from gunslick.cli import main

main()
