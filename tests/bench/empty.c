/* The process whose start is the benchmark's unit. */
int main(void)
{
    return 0;
}
