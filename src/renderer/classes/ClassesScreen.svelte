<h1>Classes</h1>
