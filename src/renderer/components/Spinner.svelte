<span aria-hidden="true"></span>

<style>
  span {
    display: inline-block;
    flex: none;
    width: 1rem;
    height: 1rem;
    border: 2px solid;
    border-right-color: transparent;
    border-radius: 50%;
    /* Steps need few repaints, which leaves the processor to training. */
    animation: turn 1s steps(12) infinite;
  }
  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }
</style>
